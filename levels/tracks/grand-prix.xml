<track version="1" title="Grand Prix" width="13">
  <!-- Start -->
  <point>-21,198</point>
  <!-- Turn one -->
  <point width="15">-283,198</point>
  <point width="15">-309,198</point>
  <point width="15">-325,175</point>
  <point width="15">-315,150</point>
  <!-- The esses -->
  <point>-300,113</point>
  <point>-305,86</point>
  <point>-323,65</point>
  <point>-342,43</point>
  <point>-344,12</point>
  <point>-329,-13</point>
  <point>-309,-47</point>
  <point>-325,-82</point>
  <point>-339,-110</point>
  <point>-329,-146</point>
  <point>-295,-169</point>
  <!-- Onto the back straight -->
  <point>-254,-197</point>
  <point>-192,-188</point>
  <point>32,-156</point>
  <point>126,-142</point>
  <point>220,-160</point>
  <!-- The hairpin -->
  <point width="15">305,-176</point>
  <point width="15">324,-180</point>
  <point width="15">338,-170</point>
  <point width="15">344,-145</point>
  <point width="15">336,-131</point>
  <point width="15">319,-125</point>
  <!-- The infield -->
  <point>229,-90</point>
  <point>156,-62</point>
  <point>78,-70</point>
  <!-- The carousel -->
  <point>-63,-85</point>
  <point>-110,-89</point>
  <point>-142,-69</point>
  <point>-155,-33</point>
  <point>-169,8</point>
  <point>-150,51</point>
  <point>-113,67</point>
  <point>-64,88</point>
  <point>-4,51</point>
  <!-- The sweeper -->
  <point>56,13</point>
  <point>136,31</point>
  <!-- The chicane -->
  <point>183,42</point>
  <point>203,46</point>
  <point>216,42</point>
  <point>235,20</point>
  <point>250,16</point>
  <point>270,23</point>
  <!-- The last bend -->
  <point>315,38</point>
  <point>340,80</point>
  <point>331,121</point>
  <point>323,164</point>
  <point>281,198</point>
  <point>217,198</point>
</track>
