suites += [['view', [view, camera], [
  'answers',
  'diorama',
  'motion',
  'outdoors',
  'scenery',
]]]
