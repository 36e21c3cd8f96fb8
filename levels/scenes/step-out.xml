<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" title="Step out: a child at 50 km/h" impact="rigid">
  <roadeditor width="11" lanes="1" locked="true">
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
    <keyframe time="0" position="-72.51,1.4" heading="90" speed="13.89" />
    <keyframe time="13" position="108.05,1.4" heading="90" speed="13.89" />
    <hazard time="4" reaction="1" />
  </car>
  <car name="Child" colour="#f2cb30" body="child">
    <keyframe time="0" position="0,6.3" heading="0" speed="0" />
    <keyframe time="2.62" position="0,6.3" heading="0" speed="0" />
    <keyframe time="3.18" position="0,5.6" heading="0" speed="2.5" />
    <keyframe time="7.74" position="0,-5.8" heading="0" speed="2.5" />
    <keyframe time="8.22" position="0,-6.4" heading="0" speed="0" />
  </car>
  <car name="Van" colour="#c9ccd1" body="van">
    <keyframe time="0" position="-3.6,4.45" heading="90" speed="0" />
    <keyframe time="13" position="-3.6,4.45" heading="90" speed="0" />
  </car>
  <car name="Parked 1" colour="#8d939c">
    <keyframe time="0" position="-10.2,4.45" heading="90" speed="0" />
  </car>
  <car name="Parked 2" colour="#e6e2d8">
    <keyframe time="0" position="-21,4.45" heading="90" speed="0" />
  </car>
  <car name="Parked 3" colour="#a39a8a">
    <keyframe time="0" position="24,4.45" heading="90" speed="0" />
  </car>
  <car name="Parked 4" colour="#6f7a86">
    <keyframe time="0" position="12,-4.45" heading="270" speed="0" />
  </car>
  <car name="Parked 5" colour="#c9ccd1">
    <keyframe time="0" position="-33,-4.45" heading="270" speed="0" />
  </car>
  <caption time="0" duration="3.8">Pink passes parked cars at 50 km/h.</caption>
  <caption time="3.8" duration="2.6">A child runs out, 15 m ahead.</caption>
  <caption time="6.4" duration="3.6">Thinking alone takes 14 m, so the brakes come too late.</caption>
  <caption time="10" duration="3">Parked vehicles hide children.</caption>
  <view centre="-14,1" scale="11" car="Pink" blind-spots="true" />
</scene>
