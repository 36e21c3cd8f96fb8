suites += [['camera', [camera], [
  'chase',
  'drone',
  'fly_in',
  'shake',
]]]
