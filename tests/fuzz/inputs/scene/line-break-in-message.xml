<scene version="1"><view car="a&#10;b"/></scene>
