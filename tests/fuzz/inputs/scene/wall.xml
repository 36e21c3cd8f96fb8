<scene version="1" impact="hulls"><building min="8,-9" max="12,9"/>
<car><keyframe time="0" position="0,0"/><keyframe time="1" position="9,1" scheme="twist"/></car>
<car><keyframe time="0" position="0,6"/><keyframe time="1" position="6,0" scheme="twist-bender"/></car>
</scene>
