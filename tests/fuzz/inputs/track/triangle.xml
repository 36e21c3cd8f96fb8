<track version="1" title="Triangle" width="12" start="0.5">
  <point>-90,40</point>
  <point>90,40</point>
  <point width="16">0,-70</point>
</track>
