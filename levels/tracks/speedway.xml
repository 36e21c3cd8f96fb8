<track version="2" title="Speedway" width="16" land="desert">
  <!-- Start -->
  <point>10,145</point>
  <!-- Turn one -->
  <point>-129,145</point>
  <point>-201,145</point>
  <point>-247,112</point>
  <point>-266,59</point>
  <point>-249,5</point>
  <point>-192,-40</point>
  <!-- The kink -->
  <point>-142,-79</point>
  <point>-56,-145</point>
  <point>69,-138</point>
  <point>147,-64</point>
  <!-- Turn three -->
  <point>216,0</point>
  <point>257,39</point>
  <point>266,81</point>
  <point>250,121</point>
  <point>214,145</point>
  <point>158,145</point>
</track>
