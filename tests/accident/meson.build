suites += [['accident', [accident], [
  'edits',
  'motion',
  'scene_xml',
  'hulls',
  'lessons',
  'playback',
  'rigid',
]]]
