suites += [['view', [view, camera], [
  'daylight',
  'accident/accident_view',
  'effects/trails',
  'environment/environment',
  'props/animation',
  'race/race_view',
  'scenery/scenery',
]]]
