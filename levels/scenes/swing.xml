<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" title="Swing: a wide right turn" impact="rigid">
  <roadeditor width="7" lanes="1" locked="true">
    <points>
      <point>0,220</point>
      <point>0,73.33</point>
      <point>0,-73.33</point>
      <point>0,-220</point>
    </points>
  </roadeditor>
  <roadeditor width="7" lanes="1" locked="true">
    <points>
      <point>-220,0</point>
      <point>-73.33,0</point>
      <point>73.33,0</point>
      <point>220,0</point>
    </points>
  </roadeditor>
  <sign kind="light" position="3.5,11.5" heading="0" reach="3.5" green="25" yellow="3" red="32" offset="59" />
  <sign kind="light" position="-11.5,3.5" heading="90" reach="3.5" green="25" yellow="3" red="32" offset="29" />
  <sign kind="light" position="-3.5,-11.5" heading="180" reach="3.5" green="25" yellow="3" red="32" offset="59" />
  <sign kind="light" position="11.5,-3.5" heading="270" reach="3.5" green="25" yellow="3" red="32" offset="29" />
  <building min="8.5,-26.5" max="22.5,-8.5" height="10" />
  <building min="8.5,-41.5" max="20.5,-28.5" height="7" />
  <building min="8.5,-65.5" max="24.5,-43.5" height="13" />
  <building min="8.5,-82.5" max="21.5,-67.5" height="9" />
  <building min="8.5,-103.5" max="20.5,-84.5" height="6" />
  <building min="8.5,-123.5" max="22.5,-105.5" height="10" />
  <building min="24.5,-24.5" max="46.5,-8.5" height="13" />
  <building min="48.5,-21.5" max="63.5,-8.5" height="9" />
  <building min="65.5,-20.5" max="84.5,-8.5" height="6" />
  <building min="86.5,-22.5" max="104.5,-8.5" height="10" />
  <building min="106.5,-20.5" max="119.5,-8.5" height="7" />
  <building min="8.5,8.5" max="21.5,20.5" height="7" />
  <building min="23.5,8.5" max="45.5,24.5" height="13" />
  <building min="47.5,8.5" max="62.5,21.5" height="9" />
  <building min="64.5,8.5" max="83.5,20.5" height="6" />
  <building min="85.5,8.5" max="103.5,22.5" height="10" />
  <building min="105.5,8.5" max="118.5,20.5" height="7" />
  <building min="8.5,22.5" max="21.5,37.5" height="9" />
  <building min="8.5,39.5" max="20.5,58.5" height="6" />
  <building min="8.5,60.5" max="22.5,78.5" height="10" />
  <building min="8.5,80.5" max="20.5,93.5" height="7" />
  <building min="8.5,95.5" max="24.5,117.5" height="13" />
  <building min="-24.5,8.5" max="-8.5,30.5" height="13" />
  <building min="-21.5,32.5" max="-8.5,47.5" height="9" />
  <building min="-20.5,49.5" max="-8.5,68.5" height="6" />
  <building min="-22.5,70.5" max="-8.5,88.5" height="10" />
  <building min="-20.5,90.5" max="-8.5,103.5" height="7" />
  <building min="-24.5,105.5" max="-8.5,127.5" height="13" />
  <building min="-45.5,8.5" max="-26.5,20.5" height="6" />
  <building min="-65.5,8.5" max="-47.5,22.5" height="10" />
  <building min="-80.5,8.5" max="-67.5,20.5" height="7" />
  <building min="-104.5,8.5" max="-82.5,24.5" height="13" />
  <building min="-121.5,8.5" max="-106.5,21.5" height="9" />
  <building min="-23.5,-21.5" max="-8.5,-8.5" height="9" />
  <building min="-44.5,-20.5" max="-25.5,-8.5" height="6" />
  <building min="-64.5,-22.5" max="-46.5,-8.5" height="10" />
  <building min="-79.5,-20.5" max="-66.5,-8.5" height="7" />
  <building min="-103.5,-24.5" max="-81.5,-8.5" height="13" />
  <building min="-120.5,-21.5" max="-105.5,-8.5" height="9" />
  <building min="-22.5,-41.5" max="-8.5,-23.5" height="10" />
  <building min="-20.5,-56.5" max="-8.5,-43.5" height="7" />
  <building min="-24.5,-80.5" max="-8.5,-58.5" height="13" />
  <building min="-21.5,-97.5" max="-8.5,-82.5" height="9" />
  <building min="-20.5,-118.5" max="-8.5,-99.5" height="6" />
  <car name="Pink">
    <keyframe time="0" position="1.75,20.75" heading="0" speed="0" indicator="right" />
    <keyframe time="1.7" position="1.75,20.75" heading="0" speed="0" indicator="right" />
    <keyframe time="5.94" position="1.75,7.6" heading="0" speed="6.2" indicator="right" />
    <keyframe time="7.95" position="9.25,0.1" heading="90" speed="6.2" />
    <keyframe time="10.21" position="25.25,1.75" heading="90" speed="8" />
    <keyframe time="13" position="51.74,1.75" heading="90" speed="11" />
  </car>
  <car name="Blue">
    <keyframe time="0" position="27,-1.75" heading="270" speed="8" />
    <keyframe time="2.13" position="14,-1.05" heading="270" speed="4.2" />
    <keyframe time="4.4" position="9.25,-1.05" heading="270" speed="0" />
  </car>
  <car name="Van" colour="#c9ccd1" body="van">
    <keyframe time="0" position="-14.55,2" heading="90" speed="0" />
  </car>
  <car name="Silver">
    <keyframe time="0" position="1.75,14.05" heading="0" speed="0" />
    <keyframe time="1.2" position="1.75,14.05" heading="0" speed="0" />
    <keyframe time="5" position="1.75,-6.85" heading="0" speed="11" />
    <keyframe time="13" position="1.75,-94.85" heading="0" speed="11" />
  </car>
  <caption time="0" duration="2.5">Green light: Pink means to turn right.</caption>
  <caption time="2.5" duration="2.9">Blue overshoots the line, near the middle.</caption>
  <caption time="5.4" duration="3.4">Too early and too fast, Pink swings over the centre line.</caption>
  <caption time="8.8" duration="4.2">The faster you enter a turn, the wider you leave it.</caption>
  <view centre="6,9.5" scale="13" car="Pink" />
</scene>
