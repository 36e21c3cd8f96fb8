suites += [['race', [race], [
  'circuits',
  'course',
  'duel',
  'race',
  'rivals',
  'runner',
  'track',
  'track_csv',
  'track_fit',
  'track_geojson',
  'track_xml',
  'trackside',
]]]
