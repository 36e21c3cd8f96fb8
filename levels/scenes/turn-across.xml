<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" title="Turn across: the oncoming motorcycle" impact="rigid">
  <roadeditor width="7" lanes="1" locked="true">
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
  <sign kind="stop" position="3.5,11.5" heading="0" reach="3.5" />
  <building min="-110,-22.5" max="-92,-8.5" height="10" />
  <building min="-90,-20.5" max="-77,-8.5" height="7" />
  <building min="-75,-24.5" max="-53,-8.5" height="13" />
  <building min="-51,-21.5" max="-36,-8.5" height="9" />
  <building min="-34,-20.5" max="-15,-8.5" height="6" />
  <building min="-13,-22.5" max="5,-8.5" height="10" />
  <building min="7,-20.5" max="20,-8.5" height="7" />
  <building min="22,-24.5" max="44,-8.5" height="13" />
  <building min="46,-21.5" max="61,-8.5" height="9" />
  <building min="63,-20.5" max="82,-8.5" height="6" />
  <building min="84,-22.5" max="102,-8.5" height="10" />
  <building min="104,-20.5" max="117,-8.5" height="7" />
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
  <building min="-21.5,8.5" max="-8.5,23.5" height="9" />
  <building min="-20.5,25.5" max="-8.5,44.5" height="6" />
  <building min="-22.5,46.5" max="-8.5,64.5" height="10" />
  <building min="-20.5,66.5" max="-8.5,79.5" height="7" />
  <building min="-24.5,81.5" max="-8.5,103.5" height="13" />
  <building min="-21.5,105.5" max="-8.5,120.5" height="9" />
  <building min="-41.5,8.5" max="-23.5,22.5" height="10" />
  <building min="-56.5,8.5" max="-43.5,20.5" height="7" />
  <building min="-80.5,8.5" max="-58.5,24.5" height="13" />
  <building min="-97.5,8.5" max="-82.5,21.5" height="9" />
  <building min="-118.5,8.5" max="-99.5,20.5" height="6" />
  <car name="Pink">
    <keyframe time="0" position="20,-1.75" heading="270" speed="7" indicator="left" />
    <keyframe time="3.57" position="7.5,-1.75" heading="270" speed="0" indicator="left" />
    <keyframe time="4.6" position="7.5,-1.75" heading="270" speed="0" indicator="left" />
    <keyframe time="5.85" position="5.25,-1.75" heading="270" speed="3.6" indicator="left" />
    <keyframe time="9.07" position="-1.75,5.25" heading="180" speed="3.6" />
    <keyframe time="15" position="-1.75,39.63" heading="180" speed="8" />
  </car>
  <car name="Rider" colour="#3478e0" body="motorcycle">
    <keyframe time="0" position="-111,1.75" heading="90" speed="15.28" />
    <keyframe time="15" position="118.17,1.75" heading="90" speed="15.28" />
    <hazard time="6.1" reaction="1" />
  </car>
  <caption time="0" duration="2.8">Pink waits to turn left.</caption>
  <caption time="2.8" duration="3.4">A motorcycle is narrow, so it seems far away.</caption>
  <caption time="6.2" duration="3.3">Pink turns. The rider has no room to stop.</caption>
  <caption time="9.5" duration="3.5">Small things arrive sooner than they seem to.</caption>
  <view centre="-22,2" scale="9" car="Pink" />
</scene>
