<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" title="Mill Lane" side="left" surface="wet">
  <roadeditor lanes="2" name="Mill Lane" one-way="true" crossings="false">
    <points>
      <point>-60,0</point>
      <point>-20,0</point>
      <point>20,0</point>
      <point>60,0</point>
    </points>
  </roadeditor>
  <sign kind="give-way" position="40,-3.5" heading="90" side="left"/>
  <car name="Pink" after-impact="rolling">
    <keyframe time="0" position="-40,-1.75" speed="14"/>
    <keyframe time="5" position="30,-1.75" speed="14"/>
    <hazard time="1.5" reaction="1.2"/>
  </car>
  <car name="Child" body="child">
    <keyframe time="1.5" position="6,-5"/>
    <keyframe time="5" position="6,1"/>
  </car>
  <car name="Cyclist" body="bicycle" after-impact="keyframes">
    <keyframe time="0" position="-20,2"/>
    <keyframe time="5" position="5,2"/>
  </car>
  <car name="Rider" body="motorcycle">
    <keyframe time="0" position="-55,2"/>
  </car>
  <car name="Witness" body="pedestrian">
    <keyframe time="0" position="12,5"/>
  </car>
  <measure from="-19,-3" to="6,-3"/>
  <what-if car="Pink" speed="8" reaction="0.7" surface="snow"/>
  <notes date="3 May" place="By the school" conditions="Rain">I braked.
The road was wet.</notes>
</scene>
