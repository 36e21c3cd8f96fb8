<scene version="2" credit="© Mappers" xmlns:ground="urn:warren:ground" ground:water="0,9 9,9 9,20">
  <sign kind="light" position="-6,-3" heading="90" side="left"/>
  <building outline="10,-6 18,-2 14,6 8,2"/>
  <building kind="building-part" outline="14,6 18,-2 22,8"/>
  <building kind="pier" outline="0,5 1,5 1,6" height="5"/>
  <car><keyframe time="0" position="-20,0"/><keyframe time="4" position="20,0"/></car>
</scene>
