suites += [['world', [world], [
  'layout',
  'towns',
]]]
