suites += [['world', [world], [
  'layout',
  'model',
  'classic/towns',
]]]
