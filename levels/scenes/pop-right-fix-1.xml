<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" title="Pop right, fix 1: Pink creeps" impact="rigid">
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
    <keyframe time="0" position="1.75,20.25" heading="0" speed="4" indicator="left" />
    <keyframe time="1.5" position="1.75,17.25" heading="0" speed="0" indicator="left" />
    <keyframe time="2" position="1.75,17.25" heading="0" speed="0" indicator="left" />
    <keyframe time="4.62" position="1.75,12" heading="0" speed="4" indicator="left" gaze="-50" />
    <keyframe time="7.58" position="1.75,6.1" heading="0" speed="0" indicator="left" gaze="-80" />
    <keyframe time="8.3" position="1.75,6.1" heading="0" speed="0" indicator="left" gaze="-80" />
    <keyframe time="9.51" position="1.75,5.25" heading="0" speed="1.4" indicator="left" gaze="-80" />
    <keyframe time="9.97" position="1.75,4.25" heading="0" speed="3" indicator="left" gaze="60" />
    <keyframe time="13.28" position="-4.25,-1.75" heading="270" speed="3" />
    <keyframe time="15" position="-11.98,-1.75" heading="270" speed="6" />
  </car>
  <car name="Green">
    <keyframe time="0" position="-82.4,1.75" heading="90" speed="12" />
    <keyframe time="15" position="97.6,1.75" heading="90" speed="12" />
  </car>
  <car name="Bus" colour="#c9ccd1" body="bus">
    <keyframe time="0" position="-12.5,5.25" heading="90" speed="3" />
    <keyframe time="2" position="-9.5,5.25" heading="90" speed="0" />
    <keyframe time="12.5" position="-9.5,5.25" heading="90" speed="0" />
  </car>
  <car name="Van" colour="#8d939c" body="van">
    <keyframe time="0" position="-22.9,5.25" heading="90" speed="3" />
    <keyframe time="2.4" position="-19.3,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 1" colour="#e6e2d8">
    <keyframe time="0" position="-30.05,5.25" heading="90" speed="3" />
    <keyframe time="2.8" position="-25.85,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 2" colour="#a39a8a">
    <keyframe time="0" position="-36.75,5.25" heading="90" speed="3" />
    <keyframe time="3.2" position="-31.95,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 3" colour="#6f7a86" body="van">
    <keyframe time="0" position="-43.9,5.25" heading="90" speed="3" />
    <keyframe time="3.6" position="-38.5,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 4" colour="#c9ccd1">
    <keyframe time="0" position="-51.05,5.25" heading="90" speed="3" />
    <keyframe time="4" position="-45.05,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 5" colour="#8d939c">
    <keyframe time="0" position="-57.75,5.25" heading="90" speed="3" />
    <keyframe time="4.4" position="-51.15,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 6" colour="#e6e2d8">
    <keyframe time="0" position="-64.45,5.25" heading="90" speed="3" />
    <keyframe time="4.8" position="-57.25,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 7" colour="#a39a8a">
    <keyframe time="0" position="8.25,5.25" heading="90" speed="0" />
    <keyframe time="12.5" position="8.25,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 8" colour="#6f7a86" body="van">
    <keyframe time="0" position="14.8,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 9" colour="#c9ccd1">
    <keyframe time="0" position="21.35,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 10" colour="#8d939c">
    <keyframe time="0" position="27.45,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 11" colour="#e6e2d8">
    <keyframe time="0" position="33.55,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 12" colour="#a39a8a">
    <keyframe time="0" position="39.65,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 13" colour="#6f7a86" body="van">
    <keyframe time="0" position="46.2,5.25" heading="90" speed="0" />
  </car>
  <car name="Queue 14" colour="#c9ccd1">
    <keyframe time="0" position="52.75,5.25" heading="90" speed="0" />
  </car>
  <caption time="0" duration="3.5">Pink cannot see past the bus, so expects a car.</caption>
  <caption time="3.5" duration="2.9">Pink edges forward, ready to stop.</caption>
  <caption time="6.4" duration="1.9">There goes Green.</caption>
  <caption time="8.3" duration="3.2">Pink creeps on until every lane is in view.</caption>
  <caption time="11.5" duration="3.5">Enter only road that you can see is clear.</caption>
  <view centre="-8,6" scale="13" car="Pink" blind-spots="true" />
</scene>
