<track version="2" title="Kidney" width="14" land="coast">
  <!-- Start -->
  <point>12,118</point>
  <point>-88,118</point>
  <point>-158,118</point>
  <!-- The big lobe, which tightens -->
  <point>-223,68</point>
  <point>-228,-27</point>
  <point>-163,-117</point>
  <point>-96,-104</point>
  <!-- The dent -->
  <point>-73,-22</point>
  <point>-13,26</point>
  <point>57,-2</point>
  <!-- The small lobe -->
  <point>117,-77</point>
  <point>170,-100</point>
  <point>212,-57</point>
  <point>227,53</point>
  <point>197,118</point>
  <point>112,118</point>
</track>
