suites += [['accident', [accident], [
  'blind_spots',
  'edits',
  'hulls',
  'layout',
  'lessons',
  'motion',
  'playback',
  'rigid',
  'scene_xml',
]]]
