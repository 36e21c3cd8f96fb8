suites += [['physics', [physics], [
  'body',
  'car',
  'collision',
]]]
