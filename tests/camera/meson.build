suites += [['camera', [camera], [
  'chase',
  'drone',
  'flight',
  'shake',
]]]
