<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" title="Square" xmlns:ground="urn:warren:ground" ground:slabs="4,4 60,4 60,40 4,40" ground:bricks="6,6 9,6 9,9" ground:lawns="8,8 20,8 20,20; 30,8 42,8 42,20"/>
