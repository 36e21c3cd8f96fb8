<?xml version="1.0" encoding="UTF-8"?>
<track version="2" title="Café &amp; ring &lt;1&gt;" width="20" smoothing="four-point" rounds="3" start="1.5" reversed="true" land="desert">
  <point>0,40</point>
  <point>28.25,28.25</point>
  <point width="22.5">40,0</point>
  <point>28.25,-28.25</point>
  <point>0,-40</point>
  <point>-28.25,-28.25</point>
  <point width="18">-40,0</point>
  <point>-28.25,28.25</point>
</track>
