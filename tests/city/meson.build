suites += [['city', [city], [
  'any_world',
  'city',
  'guide',
  'litter',
  'soak',
  'traffic',
  'bunny_run/bunny_run',
  'bunny_run/jobs',
  'bunny_run/stunts',
]]]
