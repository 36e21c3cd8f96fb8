<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" title="Unsaved"/>
