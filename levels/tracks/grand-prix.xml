<track version="2" title="Grand Prix" width="13" land="river">
  <!-- Start -->
  <point>-20,188</point>
  <!-- Turn one -->
  <point width="15">-260,188</point>
  <point width="15">-287,188</point>
  <point width="15">-302,165</point>
  <point width="15">-292,140</point>
  <!-- The esses -->
  <point>-280,107</point>
  <point>-284,80</point>
  <point>-318,40</point>
  <point>-320,10</point>
  <point>-288,-45</point>
  <point>-315,-105</point>
  <point>-305,-140</point>
  <point>-275,-161</point>
  <!-- Onto the back straight -->
  <point>-236,-188</point>
  <point>-174,-179</point>
  <point>22,-150</point>
  <point>117,-136</point>
  <point>211,-154</point>
  <!-- The hairpin -->
  <point width="15">282,-168</point>
  <point width="15">300,-171</point>
  <point width="15">315,-162</point>
  <point width="15">319,-139</point>
  <point width="15">312,-125</point>
  <point width="15">295,-119</point>
  <!-- The infield -->
  <point>219,-88</point>
  <point>145,-60</point>
  <point>66,-68</point>
  <!-- The carousel -->
  <point>-54,-80</point>
  <point>-100,-85</point>
  <point>-133,-65</point>
  <point>-144,-31</point>
  <point>-157,6</point>
  <point>-138,48</point>
  <point>-60,83</point>
  <point>-4,47</point>
  <!-- The sweeper -->
  <point>52,12</point>
  <point>132,30</point>
  <!-- The chicane -->
  <point>168,38</point>
  <point>188,43</point>
  <point>201,38</point>
  <point>218,19</point>
  <point>233,15</point>
  <point>253,22</point>
  <!-- The last bend -->
  <point>291,35</point>
  <point>315,77</point>
  <point>300,153</point>
  <point>259,188</point>
  <point>194,188</point>
</track>
