suites += [['core', [core], [
  'cache',
  'polygon',
  'polygon_set',
  'pose_track',
  'random',
  'seed',
  'text',
]]]
