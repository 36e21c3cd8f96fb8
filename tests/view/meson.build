suites += [['view', [view, camera], [
  'answers',
  'motion',
  'outdoors',
  'scenery',
  'accident/accident_view',
]]]
