suites += [['audio', [audio], [
  'ambience',
  'cars',
  'device',
  'mix',
]]]
