suites += [['input', [input], [
  'bindings',
  'hotkeys',
  'input',
  'pad',
]]]
