suites += [['core', [core], [
  'cache',
  'min_heap',
  'noise',
  'pose_track',
  'random',
  'seed',
  'text',
  'geometry/contours',
  'geometry/polygon',
  'geometry/polygon_set',
  'geometry/rotation',
  'geometry/smoothing',
]]]
