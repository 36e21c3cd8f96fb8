suites += [['view', [view, camera], [
  'daylight',
  'accident/accident_view',
  'buildings/plan',
  'buildings/skeleton',
  'city/world_streets',
  'effects/trails',
  'environment/environment',
  'map/map_shapes',
  'props/animation',
  'race/race_view',
  'scenery/scenery',
]]]
