<track version="2" title="Harbour" width="10" land="coast">
  <!-- Start -->
  <point>-6,127</point>
  <!-- Customs corner -->
  <point width="12">-181,127</point>
  <point width="12">-199,127</point>
  <point width="12">-211,115</point>
  <point width="12">-211,97</point>
  <!-- The old town -->
  <point>-211,27</point>
  <point>-211,9</point>
  <point>-199,-3</point>
  <point>-181,-3</point>
  <point>-148,-3</point>
  <point>-132,-3</point>
  <point>-121,-14</point>
  <point>-121,-30</point>
  <point>-121,-70</point>
  <point>-121,-90</point>
  <point>-108,-103</point>
  <point>-88,-103</point>
  <!-- Round the dock -->
  <point>-11,-103</point>
  <point>7,-103</point>
  <point>19,-91</point>
  <point>19,-73</point>
  <point>19,18</point>
  <point>19,36</point>
  <point>30,47</point>
  <point>48,47</point>
  <point>70,47</point>
  <point>88,47</point>
  <point>99,36</point>
  <point>99,18</point>
  <!-- The lighthouse -->
  <point>99,-42</point>
  <point>99,-73</point>
  <point>125,-90</point>
  <point width="12">164,-116</point>
  <point width="12">179,-127</point>
  <point width="12">196,-124</point>
  <point width="12">204,-113</point>
  <point width="12">212,-102</point>
  <point width="12">211,-88</point>
  <point width="12">200,-74</point>
  <point>174,-43</point>
  <point>174,-15</point>
  <!-- The chicane -->
  <point>174,7</point>
  <point>188,21</point>
  <point>204,37</point>
  <point>204,57</point>
  <!-- Onto the quay -->
  <point>204,88</point>
  <point>204,112</point>
  <point>189,127</point>
  <point>165,127</point>
</track>
