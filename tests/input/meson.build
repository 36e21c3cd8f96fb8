suites += [['input', [input], [
  'bindings',
  'input',
  'pad',
]]]
