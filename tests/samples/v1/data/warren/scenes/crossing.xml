<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" title="Côte &amp; &quot;crossing&quot;_x001B_" impact="hulls" restitution="0.25">
  <roadeditor width="14" lanes="2" locked="true">
    <points>
      <point>-60,0</point>
      <point>-20,0</point>
      <point>20,0</point>
      <point>60,0</point>
    </points>
  </roadeditor>
  <roadeditor lanes="0">
    <points>
      <point>0,-60</point>
      <point>0,-40</point>
      <point>0,-20</point>
      <point>0,0</point>
      <point>0,20</point>
      <point>5,40</point>
      <point>12.5,60</point>
    </points>
  </roadeditor>
  <sign kind="light" position="-6,7" heading="90" reach="7" green="10" yellow="2.5" red="20" offset="4"/>
  <sign position="3.5,9"/>
  <building min="10,-30" max="24,-12" height="21.5"/>
  <building kind="tree" min="-20,-20" max="-19,-19"/>
  <building kind="lamp" min="-22,-20" max="-21,-19"/>
  <building kind="signal" min="-24,-20" max="-23,-19"/>
  <building kind="sign" min="-26,-20" max="-25,-19"/>
  <building kind="bench" min="-28,-20" max="-27,-19"/>
  <building kind="fountain" min="-30,-20" max="-29,-19"/>
  <building kind="container" min="-32,-20" max="-31,-19"/>
  <building kind="bunny" min="-34,-20" max="-33,-19"/>
  <building kind="robot" min="-36,-20" max="-35,-19"/>
  <car name="Zoë" colour="#12ab9f" mass="1250" inertia="2100" length="4.2" width="1.7">
    <keyframe time="0" position="-20,1.75" heading="90" speed="10" indicator="left" gaze="-30"/>
    <keyframe time="4" position="20,1.75" scheme="linear" indicator="right"/>
  </car>
  <car name="Blue" body="van">
    <keyframe time="0" position="3.5,1.5" heading="0" indicator="hazard"/>
  </car>
  <car name="Bus" body="bus">
    <keyframe time="0" position="50,-5" heading="270"/>
    <keyframe time="2" position="40,-5" heading="270" scheme="twist"/>
    <keyframe time="5" position="28,-4" heading="260" scheme="twist-bender"/>
  </car>
  <car name="Rocket" body="rocket">
    <keyframe time="0.5" position="1,30" heading="0" speed="-2"/>
    <keyframe time="3" position="2,36"/>
  </car>
  <caption time="0.5" duration="1.25">Zoë has not seen the van &amp; its &lt;lights&gt;.</caption>
  <caption time="2.5">Too late.</caption>
  <view showing="seat" centre="2,-3.5" scale="12.5" car="Zoë" keyframe="2" keyframes="false" hulls="true" blind-spots="true"/>
</scene>
