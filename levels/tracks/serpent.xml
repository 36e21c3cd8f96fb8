<track version="2" title="Serpent" width="12" land="alpine">
  <!-- Start -->
  <point>-9,150</point>
  <!-- The tail -->
  <point>-191,150</point>
  <point>-230,150</point>
  <point>-255,128</point>
  <point>-260,93</point>
  <!-- Climbing esses -->
  <point>-265,63</point>
  <point>-257,41</point>
  <point>-222,12</point>
  <point>-216,-17</point>
  <point>-229,-41</point>
  <point>-240,-63</point>
  <point>-239,-86</point>
  <point>-221,-112</point>
  <point>-200,-142</point>
  <point>-167,-150</point>
  <!-- First coil -->
  <point>-126,-129</point>
  <point>-112,-100</point>
  <point>-123,-63</point>
  <point>-137,-10</point>
  <point>-126,27</point>
  <point>-117,59</point>
  <point>-96,73</point>
  <point>-56,68</point>
  <point>-39,46</point>
  <point>-42,15</point>
  <point>-47,-40</point>
  <point>-34,-81</point>
  <!-- Second coil -->
  <point>-30,-94</point>
  <point>-22,-120</point>
  <point>-2,-133</point>
  <point>35,-128</point>
  <point>51,-107</point>
  <point>48,-78</point>
  <point>43,-30</point>
  <point>55,7</point>
  <point>58,15</point>
  <point>67,43</point>
  <point>90,56</point>
  <point>126,49</point>
  <point>141,28</point>
  <point>138,-2</point>
  <point>133,-50</point>
  <point>153,-86</point>
  <!-- The head -->
  <point>172,-120</point>
  <point>204,-130</point>
  <point>253,-107</point>
  <point>266,-70</point>
  <point>251,-39</point>
  <point>233,0</point>
  <point>265,56</point>
  <point>264,84</point>
  <point>247,111</point>
  <point>231,137</point>
  <point>208,150</point>
  <point>170,150</point>
</track>
