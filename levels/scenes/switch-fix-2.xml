<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" title="Switch, fix 2: Blue hangs back" impact="rigid">
  <roadeditor width="14" lanes="2" locked="true">
    <points>
      <point>-220,0</point>
      <point>-73.33,0</point>
      <point>73.33,0</point>
      <point>220,0</point>
    </points>
  </roadeditor>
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
  <building min="-110,12" max="-88,28" height="13" />
  <building min="-86,12" max="-71,25" height="9" />
  <building min="-69,12" max="-50,24" height="6" />
  <building min="-48,12" max="-30,26" height="10" />
  <building min="-28,12" max="-15,24" height="7" />
  <building min="-13,12" max="9,28" height="13" />
  <building min="11,12" max="26,25" height="9" />
  <building min="28,12" max="47,24" height="6" />
  <building min="49,12" max="67,26" height="10" />
  <building min="69,12" max="82,24" height="7" />
  <building min="84,12" max="106,28" height="13" />
  <building min="108,12" max="123,25" height="9" />
  <car name="Pink">
    <keyframe time="0" position="-54,1.75" heading="90" speed="11" />
    <keyframe time="4" position="-10,1.75" heading="90" speed="11" />
    <keyframe time="6.57" position="18,5.25" heading="90" speed="11" />
    <keyframe time="12" position="77.78,5.25" heading="90" speed="11" />
  </car>
  <car name="Blue">
    <keyframe time="0" position="-58.1,5.25" heading="90" speed="11.2" />
    <keyframe time="1" position="-46.9,5.25" heading="90" speed="11.2" />
    <keyframe time="3" position="-28.7,5.25" heading="90" speed="7" />
    <keyframe time="5" position="-14.7,5.25" heading="90" speed="7" />
    <keyframe time="8" position="12.3,5.25" heading="90" speed="11" />
    <keyframe time="12" position="56.3,5.25" heading="90" speed="11" />
  </car>
  <car name="Slow car" colour="#c9ccd1">
    <keyframe time="0" position="-17,1.75" heading="90" speed="6.5" />
    <keyframe time="12" position="61,1.75" heading="90" speed="6.5" />
  </car>
  <car name="Van" colour="#8d939c" body="van">
    <keyframe time="0" position="45,-5.25" heading="270" speed="10" />
    <keyframe time="12" position="-75,-5.25" heading="270" speed="10" />
  </car>
  <caption time="0" duration="2.5">Blue expects Pink to move over.</caption>
  <caption time="2.5" duration="2.5">Blue drops out of the blind spot.</caption>
  <caption time="5" duration="3">Pink moves without looking, into an empty space.</caption>
  <caption time="8" duration="4">Pass or drop back, but never linger in a blind spot.</caption>
  <view centre="-18,3" scale="8" car="Pink" blind-spots="true" />
</scene>
