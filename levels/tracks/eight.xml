<track version="2" title="Figure of Eight" width="13" land="river">
  <!-- Start, with the grid clear of the crossing -->
  <point>15,-63</point>
  <point>55,-103</point>
  <point>95,-143</point>
  <!-- The fast loop -->
  <point>170,-138</point>
  <point>225,-68</point>
  <point>230,22</point>
  <point>190,107</point>
  <point>120,142</point>
  <point>55,127</point>
  <point>10,82</point>
  <!-- The crossing -->
  <point>-60,12</point>
  <point>-110,-38</point>
  <!-- The tight loop -->
  <point>-150,-78</point>
  <point>-195,-83</point>
  <point>-220,-43</point>
  <point>-230,57</point>
  <point>-205,107</point>
  <point>-150,102</point>
  <point>-110,62</point>
  <point>-60,12</point>
  <point>-25,-23</point>
</track>
