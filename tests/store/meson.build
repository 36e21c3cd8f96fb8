suites += [['store', [store], [
  'ini',
  'saver',
]]]
