suites += [['accident', [accident], [
  'hulls',
  'lessons',
  'playback',
  'rigid',
]]]
