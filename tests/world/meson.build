suites += [['world', [world], [
  'layout',
  'model',
  'classic/towns',
  'osm/file/areas',
  'osm/file/tags',
]]]
