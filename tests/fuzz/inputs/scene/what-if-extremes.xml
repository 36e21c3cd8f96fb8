<scene version="2" surface="ice">
  <car name="Pink" after-impact="keyframes">
    <keyframe time="0" position="0,0"/>
    <keyframe time="1e-6" position="1000,0" scheme="linear"/>
    <keyframe time="600" position="1000,0" scheme="linear"/>
    <hazard time="9e-7" reaction="0"/>
  </car>
  <what-if car="Pink" speed="0.1" reaction="10"/>
</scene>
