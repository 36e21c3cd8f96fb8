suites += [['road', [road], [
  'driver',
  'path',
]]]
