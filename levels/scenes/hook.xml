<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" title="Hook: a cyclist in a lorry's blind spot" impact="rigid">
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
  <sign kind="light" position="7,15" heading="0" reach="7" green="25" yellow="3" red="32" offset="54.5" />
  <sign kind="light" position="-15,7" heading="90" reach="7" green="25" yellow="3" red="32" offset="28.5" />
  <sign kind="light" position="-7,-15" heading="180" reach="7" green="25" yellow="3" red="32" offset="54.5" />
  <sign kind="light" position="15,-7" heading="270" reach="7" green="25" yellow="3" red="32" offset="28.5" />
  <building min="12,-30" max="26,-12" height="10" />
  <building min="12,-45" max="24,-32" height="7" />
  <building min="12,-69" max="28,-47" height="13" />
  <building min="12,-86" max="25,-71" height="9" />
  <building min="12,-107" max="24,-88" height="6" />
  <building min="12,-127" max="26,-109" height="10" />
  <building min="28,-28" max="50,-12" height="13" />
  <building min="52,-25" max="67,-12" height="9" />
  <building min="69,-24" max="88,-12" height="6" />
  <building min="90,-26" max="108,-12" height="10" />
  <building min="12,12" max="25,24" height="7" />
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
  <building min="-28,12" max="-12,34" height="13" />
  <building min="-25,36" max="-12,51" height="9" />
  <building min="-24,53" max="-12,72" height="6" />
  <building min="-26,74" max="-12,92" height="10" />
  <building min="-24,94" max="-12,107" height="7" />
  <building min="-28,109" max="-12,131" height="13" />
  <building min="-49,12" max="-30,24" height="6" />
  <building min="-69,12" max="-51,26" height="10" />
  <building min="-84,12" max="-71,24" height="7" />
  <building min="-108,12" max="-86,28" height="13" />
  <building min="-27,-25" max="-12,-12" height="9" />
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
  <car name="Pink" body="lorry">
    <keyframe time="0" position="3.9,25" heading="0" speed="4" />
    <keyframe time="2.8" position="3.9,19.4" heading="0" speed="0" />
    <keyframe time="5.5" position="3.9,19.4" heading="0" speed="0" indicator="right" />
    <keyframe time="8.55" position="3.9,13.6" heading="0" speed="3.8" indicator="right" />
    <keyframe time="12.48" position="12.9,4.6" heading="90" speed="3.8" />
    <keyframe time="16" position="30.16,4.6" heading="90" speed="6" />
  </car>
  <car name="Cyclist" colour="#f2cb30" body="bicycle">
    <keyframe time="0" position="6.45,34" heading="0" speed="5" />
    <keyframe time="2.4" position="6.45,22" heading="0" speed="5" />
    <keyframe time="4.24" position="6.45,17.4" heading="0" speed="0" />
    <keyframe time="5.8" position="6.45,17.4" heading="0" speed="0" />
    <keyframe time="8.53" position="6.45,11.4" heading="0" speed="4.4" />
    <keyframe time="15" position="6.45,-19.02" heading="0" speed="5" />
  </car>
  <caption time="0" duration="2.6">Pink's lorry keeps wide, to turn right.</caption>
  <caption time="2.6" duration="3.2">A cyclist rides into the gap, and out of sight.</caption>
  <caption time="5.8" duration="1.8">The light turns green.</caption>
  <caption time="7.6" duration="2.4">Pink turns across the cyclist.</caption>
  <caption time="10" duration="3">The gap beside a lorry is where it turns.</caption>
  <view centre="8,17" scale="9" car="Pink" blind-spots="true" />
</scene>
