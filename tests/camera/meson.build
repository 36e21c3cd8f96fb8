suites += [['camera', [camera, vehicle], [
  'chase',
  'director',
  'drone',
  'fly_in',
  'shake',
]]]
