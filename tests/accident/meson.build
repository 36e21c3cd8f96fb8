suites += [['accident', [accident], [
  'blind_spots',
  'highlights',
  'lessons',
  'playback',
  'impact/hulls',
  'impact/rigid',
  'motion/keyframe_edit',
  'motion/motion',
  'scene/scene_edit',
  'scene/scene_xml',
  'streets/street_layout',
]]]
