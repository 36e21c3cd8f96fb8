<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" title="Pop left, fix 1: Pink creeps" impact="rigid">
  <roadeditor width="14" lanes="2" locked="true">
    <points>
      <point>-220,0</point>
      <point>-73.33,0</point>
      <point>73.33,0</point>
      <point>220,0</point>
    </points>
  </roadeditor>
  <roadeditor width="7" lanes="1" locked="true">
    <points>
      <point>0,0</point>
      <point>0,73.33</point>
      <point>0,146.67</point>
      <point>0,220</point>
    </points>
  </roadeditor>
  <sign kind="stop" position="3.5,15" heading="0" reach="3.5" />
  <building min="-110,-26" max="-92,-12" height="10" />
  <building min="-90,-24" max="-77,-12" height="7" />
  <building min="-75,-28" max="-53,-12" height="13" />
  <building min="-51,-25" max="-36,-12" height="9" />
  <building min="-34,-24" max="-15,-12" height="6" />
  <building min="-13,-26" max="5,-12" height="10" />
  <building min="7,-24" max="20,-12" height="7" />
  <building min="22,-28" max="44,-12" height="13" />
  <building min="46,-25" max="61,-12" height="9" />
  <building min="63,-24" max="82,-12" height="6" />
  <building min="84,-26" max="102,-12" height="10" />
  <building min="104,-24" max="117,-12" height="7" />
  <building min="8.5,12" max="21.5,24" height="7" />
  <building min="23.5,12" max="45.5,28" height="13" />
  <building min="47.5,12" max="62.5,25" height="9" />
  <building min="64.5,12" max="83.5,24" height="6" />
  <building min="85.5,12" max="103.5,26" height="10" />
  <building min="105.5,12" max="118.5,24" height="7" />
  <building min="8.5,26" max="21.5,41" height="9" />
  <building min="8.5,43" max="20.5,62" height="6" />
  <building min="8.5,64" max="22.5,82" height="10" />
  <building min="8.5,84" max="20.5,97" height="7" />
  <building min="8.5,99" max="24.5,121" height="13" />
  <building min="-21.5,12" max="-8.5,27" height="9" />
  <building min="-20.5,29" max="-8.5,48" height="6" />
  <building min="-22.5,50" max="-8.5,68" height="10" />
  <building min="-20.5,70" max="-8.5,83" height="7" />
  <building min="-24.5,85" max="-8.5,107" height="13" />
  <building min="-21.5,109" max="-8.5,124" height="9" />
  <building min="-41.5,12" max="-23.5,26" height="10" />
  <building min="-56.5,12" max="-43.5,24" height="7" />
  <building min="-80.5,12" max="-58.5,28" height="13" />
  <building min="-97.5,12" max="-82.5,25" height="9" />
  <building min="-118.5,12" max="-99.5,24" height="6" />
  <car name="Pink">
    <keyframe time="0" position="17,-1.75" heading="270" speed="6" indicator="left" />
    <keyframe time="2.83" position="8.5,-1.75" heading="270" speed="0" indicator="left" />
    <keyframe time="3.4" position="8.5,-1.75" heading="270" speed="0" indicator="left" />
    <keyframe time="5.32" position="6,-1.75" heading="270" speed="2.6" indicator="left" />
    <keyframe time="7.16" position="1.76,0.01" heading="225" speed="2.6" indicator="left" gaze="45" />
    <keyframe time="8.54" position="0.49,1.28" heading="225" speed="0" indicator="left" gaze="45" />
    <keyframe time="9.2" position="0.49,1.28" heading="225" speed="0" indicator="left" gaze="45" />
    <keyframe time="9.98" position="0,1.77" heading="225" speed="1.8" indicator="left" gaze="60" />
    <keyframe time="12.63" position="-1.76,6.01" heading="180" speed="1.8" />
    <keyframe time="15" position="-1.76,16.44" heading="180" speed="7" />
  </car>
  <car name="Green">
    <keyframe time="0" position="-90.4,5.25" heading="90" speed="12" />
    <keyframe time="15" position="89.6,5.25" heading="90" speed="12" />
  </car>
  <car name="Blue" body="van">
    <keyframe time="0" position="-10.3,1.75" heading="90" speed="3" />
    <keyframe time="2" position="-7.3,1.75" heading="90" speed="0" />
    <keyframe time="12.5" position="-7.3,1.75" heading="90" speed="0" />
  </car>
  <car name="Bus" colour="#c9ccd1" body="bus">
    <keyframe time="0" position="-20.7,1.75" heading="90" speed="3" />
    <keyframe time="2.4" position="-17.1,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 1" colour="#8d939c">
    <keyframe time="0" position="-30.65,1.75" heading="90" speed="3" />
    <keyframe time="2.8" position="-26.45,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 2" colour="#e6e2d8">
    <keyframe time="0" position="-37.35,1.75" heading="90" speed="3" />
    <keyframe time="3.2" position="-32.55,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 3" colour="#a39a8a" body="van">
    <keyframe time="0" position="-44.5,1.75" heading="90" speed="3" />
    <keyframe time="3.6" position="-39.1,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 4" colour="#6f7a86">
    <keyframe time="0" position="-51.65,1.75" heading="90" speed="3" />
    <keyframe time="4" position="-45.65,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 5" colour="#c9ccd1">
    <keyframe time="0" position="-58.35,1.75" heading="90" speed="3" />
    <keyframe time="4.4" position="-51.75,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 6" colour="#8d939c">
    <keyframe time="0" position="-65.05,1.75" heading="90" speed="3" />
    <keyframe time="4.8" position="-57.85,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 7" colour="#e6e2d8">
    <keyframe time="0" position="8.75,1.75" heading="90" speed="0" />
    <keyframe time="12.5" position="8.75,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 8" colour="#a39a8a" body="van">
    <keyframe time="0" position="15.3,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 9" colour="#6f7a86">
    <keyframe time="0" position="21.85,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 10" colour="#c9ccd1">
    <keyframe time="0" position="27.95,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 11" colour="#8d939c">
    <keyframe time="0" position="34.05,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 12" colour="#e6e2d8">
    <keyframe time="0" position="40.15,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 13" colour="#a39a8a" body="van">
    <keyframe time="0" position="46.7,1.75" heading="90" speed="0" />
  </car>
  <car name="Queue 14" colour="#6f7a86">
    <keyframe time="0" position="53.25,1.75" heading="90" speed="0" />
  </car>
  <caption time="0" duration="3.5">Pink cannot see past Blue, so expects a car.</caption>
  <caption time="3.5" duration="3.3">Pink noses into the gap, ready to stop.</caption>
  <caption time="6.8" duration="2">There goes Green.</caption>
  <caption time="8.8" duration="3">Pink creeps on until every lane is in view.</caption>
  <caption time="11.8" duration="3.2">Cross lane by lane, and look afresh for each.</caption>
  <view centre="-2,4" scale="13" car="Pink" blind-spots="true" />
</scene>
