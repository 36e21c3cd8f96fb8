suites += [['app', [app], [
  'loop',
  'meter',
  'options',
  'script',
]]]
