suites += [['core', [core], [
  'cache',
  'pose_track',
  'random',
  'seed',
  'text',
]]]
