suites += [['race', [race], [
  'duel',
  'race',
  'rivals',
  'import/csv_reader',
  'import/geojson_reader',
  'import/track_fit',
  'track/course',
  'track/preview_runner',
  'track/supplied_tracks',
  'track/track',
  'track/track_xml',
  'trackside/trackside',
]]]
