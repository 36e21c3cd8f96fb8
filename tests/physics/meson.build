suites += [['physics', [vehicle], [
  'body',
  'car',
  'collision',
]]]
