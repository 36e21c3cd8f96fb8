<scene version="1" title="Side impact">
<roadeditor><points><point>-40,0</point><point>-9,0</point><point>9,0</point><point>40,0</point></points></roadeditor>
<roadeditor lanes="2"><points><point>0,-40</point><point>0,-9</point><point>0,9</point><point>5,40</point></points></roadeditor>
<sign kind="light" position="-6,3.5" heading="90"/>
<building min="8,-20" max="22,-6"/>
<car name="Pink"><keyframe time="0" position="-9,2" speed="10"/><keyframe time="2" position="11,2"/></car>
<car body="van" colour="#4080ff"><keyframe time="0" position="3,1" heading="0" indicator="left"/></car>
<caption time="0.5">Pink has not seen the van.</caption>
<view car="Pink" keyframe="2" centre="0,0" scale="9"/>
</scene>
