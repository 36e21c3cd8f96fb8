suites += [['core', [core], [
  'cache',
  'polygon',
  'pose_track',
  'random',
  'seed',
  'text',
]]]
