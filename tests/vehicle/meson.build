suites += [['vehicle', [vehicle], [
  'combo',
  'vehicles',
]]]
