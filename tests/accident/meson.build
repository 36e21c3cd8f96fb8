suites += [['accident', [accident], [
  'blind_spots',
  'layout',
  'edits',
  'motion',
  'scene_xml',
  'hulls',
  'lessons',
  'playback',
  'rigid',
]]]
