suites += [['core', [core], [
  'cache',
  'pose_track',
  'random',
  'seed',
  'text',
  'geometry/polygon',
  'geometry/polygon_set',
]]]
