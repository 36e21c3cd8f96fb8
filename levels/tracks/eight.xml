<track version="1" title="Figure of Eight" width="13">
  <!-- Start, just past the crossing -->
  <point>-12,-40</point>
  <point>28,-80</point>
  <point>68,-120</point>
  <!-- The fast loop -->
  <point>143,-130</point>
  <point>213,-75</point>
  <point>233,10</point>
  <point>198,95</point>
  <point>128,130</point>
  <point>63,115</point>
  <point>18,70</point>
  <!-- The crossing -->
  <point>-52,0</point>
  <point>-102,-50</point>
  <!-- The tight loop -->
  <point>-137,-85</point>
  <point>-192,-90</point>
  <point>-234,-40</point>
  <point>-234,40</point>
  <point>-192,90</point>
  <point>-137,85</point>
  <point>-102,50</point>
  <point>-52,0</point>
</track>
