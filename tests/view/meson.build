suites += [['view', [view, camera], [
  'daylight',
  'accident/accident_view',
  'effects/trails',
  'environment/environment',
  'map/map_shapes',
  'props/animation',
  'race/race_view',
  'scenery/scenery',
]]]
