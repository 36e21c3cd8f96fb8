suites += [['audio', [audio], [
  'cars',
  'device',
  'mix',
]]]
