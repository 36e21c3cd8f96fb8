<track version="1" title="Kidney" width="14">
  <!-- Start -->
  <point>12,110</point>
  <point>-88,110</point>
  <point>-158,110</point>
  <!-- The big lobe -->
  <point>-223,60</point>
  <point>-233,-35</point>
  <point>-173,-110</point>
  <point>-88,-110</point>
  <!-- The dent -->
  <point>-43,-40</point>
  <point>17,0</point>
  <point>77,-25</point>
  <!-- The small lobe -->
  <point>117,-80</point>
  <point>187,-90</point>
  <point>234,-30</point>
  <point>227,55</point>
  <point>172,110</point>
  <point>112,110</point>
</track>
