<scene version="2" side="left">
  <roadeditor one-way="true" crossings="false"><points>
    <point>0,13</point><point>-17,13</point><point>-17,-13</point><point>0,-13</point>
    <point>17,-13</point><point>17,13</point><point>0,13</point>
  </points></roadeditor>
  <roadeditor name="Arm"><points>
    <point>0,-55</point><point>0,-40</point><point>0,-30</point><point>0,-16</point>
  </points></roadeditor>
</scene>
