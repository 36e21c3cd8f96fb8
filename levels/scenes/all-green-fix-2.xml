<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" title="All green, fix 2: everyone weaves" impact="hulls">
  <roadeditor width="14" lanes="2" locked="true">
    <points>
      <point>0,220</point>
      <point>0,73.33</point>
      <point>0,-73.33</point>
      <point>0,-220</point>
    </points>
  </roadeditor>
  <roadeditor width="14" lanes="2" locked="true">
    <points>
      <point>-220,0</point>
      <point>-73.33,0</point>
      <point>73.33,0</point>
      <point>220,0</point>
    </points>
  </roadeditor>
  <sign kind="light" position="7,15" heading="0" reach="7" green="25" yellow="3" red="32" offset="2" />
  <sign kind="light" position="-15,7" heading="90" reach="7" green="25" yellow="3" red="32" offset="2" />
  <sign kind="light" position="-7,-15" heading="180" reach="7" green="25" yellow="3" red="32" offset="2" />
  <sign kind="light" position="15,-7" heading="270" reach="7" green="25" yellow="3" red="32" offset="2" />
  <building min="12,-45" max="24,-32" height="7" />
  <building min="12,-69" max="28,-47" height="13" />
  <building min="12,-86" max="25,-71" height="9" />
  <building min="12,-107" max="24,-88" height="6" />
  <building min="12,-127" max="26,-109" height="10" />
  <building min="28,-28" max="50,-12" height="13" />
  <building min="52,-25" max="67,-12" height="9" />
  <building min="69,-24" max="88,-12" height="6" />
  <building min="90,-26" max="108,-12" height="10" />
  <building min="27,12" max="49,28" height="13" />
  <building min="51,12" max="66,25" height="9" />
  <building min="68,12" max="87,24" height="6" />
  <building min="89,12" max="107,26" height="10" />
  <building min="109,12" max="122,24" height="7" />
  <building min="12,26" max="25,41" height="9" />
  <building min="12,43" max="24,62" height="6" />
  <building min="12,64" max="26,82" height="10" />
  <building min="12,84" max="24,97" height="7" />
  <building min="12,99" max="28,121" height="13" />
  <building min="-25,36" max="-12,51" height="9" />
  <building min="-24,53" max="-12,72" height="6" />
  <building min="-26,74" max="-12,92" height="10" />
  <building min="-24,94" max="-12,107" height="7" />
  <building min="-28,109" max="-12,131" height="13" />
  <building min="-49,12" max="-30,24" height="6" />
  <building min="-69,12" max="-51,26" height="10" />
  <building min="-84,12" max="-71,24" height="7" />
  <building min="-108,12" max="-86,28" height="13" />
  <building min="-48,-24" max="-29,-12" height="6" />
  <building min="-68,-26" max="-50,-12" height="10" />
  <building min="-83,-24" max="-70,-12" height="7" />
  <building min="-107,-28" max="-85,-12" height="13" />
  <building min="-124,-25" max="-109,-12" height="9" />
  <building min="-26,-45" max="-12,-27" height="10" />
  <building min="-24,-60" max="-12,-47" height="7" />
  <building min="-28,-84" max="-12,-62" height="13" />
  <building min="-25,-101" max="-12,-86" height="9" />
  <building min="-24,-122" max="-12,-103" height="6" />
  <car name="Pink" body="rocket">
    <keyframe time="0" position="1.75,68" heading="0" speed="16" />
    <keyframe time="2" position="1.75,36" heading="0" speed="16" />
    <keyframe time="3.13" position="0.2,18" heading="0" speed="16" />
    <keyframe time="4.28" position="4.2,0" heading="0" speed="16" />
    <keyframe time="5.43" position="0.2,-18" heading="0" speed="16" />
    <keyframe time="6.56" position="1.75,-36" heading="0" speed="16" />
    <keyframe time="9" position="1.75,-74.99" heading="0" speed="16" />
  </car>
  <car name="Blue" body="rocket">
    <keyframe time="0" position="-68.6,1.75" heading="90" speed="16" />
    <keyframe time="2.04" position="-36,1.75" heading="90" speed="16" />
    <keyframe time="3.17" position="-18,0.2" heading="90" speed="16" />
    <keyframe time="4.32" position="0,4.2" heading="90" speed="16" />
    <keyframe time="5.47" position="18,0.2" heading="90" speed="16" />
    <keyframe time="6.6" position="36,1.75" heading="90" speed="16" />
    <keyframe time="9" position="74.39,1.75" heading="90" speed="16" />
  </car>
  <car name="Green" body="rocket">
    <keyframe time="0" position="-1.75,-68.2" heading="180" speed="16" />
    <keyframe time="2.01" position="-1.75,-36" heading="180" speed="16" />
    <keyframe time="3.14" position="-0.2,-18" heading="180" speed="16" />
    <keyframe time="4.29" position="-4.2,0" heading="180" speed="16" />
    <keyframe time="5.45" position="-0.2,18" heading="180" speed="16" />
    <keyframe time="6.58" position="-1.75,36" heading="180" speed="16" />
    <keyframe time="9" position="-1.75,74.79" heading="180" speed="16" />
  </car>
  <car name="Yellow" body="rocket">
    <keyframe time="0" position="68.9,-1.75" heading="270" speed="16" />
    <keyframe time="2.06" position="36,-1.75" heading="270" speed="16" />
    <keyframe time="3.19" position="18,-0.2" heading="270" speed="16" />
    <keyframe time="4.34" position="0,-4.2" heading="270" speed="16" />
    <keyframe time="5.49" position="-18,-0.2" heading="270" speed="16" />
    <keyframe time="6.62" position="-36,-1.75" heading="270" speed="16" />
    <keyframe time="9" position="-74.09,-1.75" heading="270" speed="16" />
  </car>
  <car name="Orange" body="rocket">
    <keyframe time="0" position="5.25,70.6" heading="0" speed="16" />
    <keyframe time="2.16" position="5.25,36" heading="0" speed="16" />
    <keyframe time="3.29" position="3.4,18" heading="0" speed="16" />
    <keyframe time="4.44" position="7.2,0" heading="0" speed="16" />
    <keyframe time="5.59" position="3.4,-18" heading="0" speed="16" />
    <keyframe time="6.72" position="5.25,-36" heading="0" speed="16" />
    <keyframe time="9" position="5.25,-72.42" heading="0" speed="16" />
  </car>
  <car name="Purple" body="rocket">
    <keyframe time="0" position="-70,5.25" heading="90" speed="16" />
    <keyframe time="2.12" position="-36,5.25" heading="90" speed="16" />
    <keyframe time="3.26" position="-18,3.4" heading="90" speed="16" />
    <keyframe time="4.41" position="0,7.2" heading="90" speed="16" />
    <keyframe time="5.56" position="18,3.4" heading="90" speed="16" />
    <keyframe time="6.69" position="36,5.25" heading="90" speed="16" />
    <keyframe time="9" position="73.02,5.25" heading="90" speed="16" />
  </car>
  <car name="Red" body="rocket">
    <keyframe time="0" position="-5.25,-71" heading="180" speed="16" />
    <keyframe time="2.19" position="-5.25,-36" heading="180" speed="16" />
    <keyframe time="3.32" position="-3.4,-18" heading="180" speed="16" />
    <keyframe time="4.47" position="-7.2,0" heading="180" speed="16" />
    <keyframe time="5.62" position="-3.4,18" heading="180" speed="16" />
    <keyframe time="6.75" position="-5.25,36" heading="180" speed="16" />
    <keyframe time="9" position="-5.25,72.02" heading="180" speed="16" />
  </car>
  <car name="Teal" body="rocket">
    <keyframe time="0" position="70.3,-5.25" heading="270" speed="16" />
    <keyframe time="2.14" position="36,-5.25" heading="270" speed="16" />
    <keyframe time="3.27" position="18,-3.4" heading="270" speed="16" />
    <keyframe time="4.42" position="0,-7.2" heading="270" speed="16" />
    <keyframe time="5.57" position="-18,-3.4" heading="270" speed="16" />
    <keyframe time="6.71" position="-36,-5.25" heading="270" speed="16" />
    <keyframe time="9" position="-72.72,-5.25" heading="270" speed="16" />
  </car>
  <caption time="0" duration="2.6">Suppose each pilot knew every other's plan.</caption>
  <caption time="2.6" duration="3">All swerve at once, and none is touched.</caption>
  <caption time="5.6" duration="3.4">Rocket ships can do this. Cars cannot: use the brakes.</caption>
  <view centre="0,2" scale="6.2" car="Pink" />
</scene>
