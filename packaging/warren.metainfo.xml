<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>warren</id>
  <name>Warren</name>
  <summary>Drive an endless toy world of towns, bunnies and robots</summary>
  <developer_name>The Warren authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Warren is a driving game in which a seed lays out an endless world of towns, meadows, traffic,
      bunnies and waving robots. It needs no graphics card.
    </p>
    <ul>
      <li>Drive from town to town, by day or night, and take bunnies home against the clock</li>
      <li>Race up to seven rivals, on tracks that you draw or on real circuits</li>
      <li>Open your own crashes in a keyframe studio, and see how they could have been avoided</li>
    </ul>
  </description>
  <launchable type="desktop-id">warren.desktop</launchable>
  <provides>
    <binary>warren</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-01"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
