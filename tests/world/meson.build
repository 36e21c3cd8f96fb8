suites += [['world', [world, zlib], [
  'layout',
  'model',
  'classic/towns',
  'network/network',
  'osm/source',
  'osm/file/areas',
  'osm/file/bounds',
  'osm/file/pbf',
  'osm/file/tags',
  'osm/file/xml',
  'streets/street_plan',
]]]
