suites += [['camera', [camera, vehicle], [
  'chase',
  'drone',
  'fly_in',
  'shake',
]]]
