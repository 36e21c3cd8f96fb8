<?xml version="1.0" encoding="UTF-8"?>
<scene version="2">
  <picture centre="0,0" width="66.40776699029126" height="44.271844660194176"/>
</scene>
