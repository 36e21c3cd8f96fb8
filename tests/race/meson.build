suites += [['race', [race], [
  'circuits', 'course', 'track', 'track_xml',
]]]
