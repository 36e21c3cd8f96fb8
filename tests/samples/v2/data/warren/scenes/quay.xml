<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" title="Quay" credit="© A made-up map" xmlns:ground="urn:warren:ground" ground:tarmac="10,10 30,10 30,20" ground:water="-40,10 -10,10 -10,30 -40,30">
  <sign position="-6,-3.5" heading="90" side="left"/>
  <building outline="0,-20 9,-18 8,-9" height="12.5"/>
  <building kind="building-part" outline="9,-18 15,-17 14,-8 8,-9" height="12.5"/>
  <building kind="parapet" min="-30,4" max="-10,4.5" height="1"/>
  <building kind="pier" min="20,-6" max="21,-5" height="5"/>
  <car name="Pink">
    <keyframe time="0" position="-30,-1.75"/>
    <keyframe time="4" position="10,-1.75"/>
  </car>
</scene>
