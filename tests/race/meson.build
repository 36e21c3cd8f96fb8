suites += [['race', [race], [
  'track_csv', 'track_fit', 'track_geojson',
  'circuits', 'course', 'track', 'track_xml',
  'trackside',
  'duel', 'race', 'rivals', 'runner',
]]]
