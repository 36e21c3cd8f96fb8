suites += [['traffic', [traffic], [
  'right_of_way',
]]]
