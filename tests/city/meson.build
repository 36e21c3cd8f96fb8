suites += [['city', [city, camera], [
  'any_world',
  'city',
  'guide',
  'heights',
  'litter',
  'shunts',
  'soak',
  'traffic',
  'bunny_run/bunny_run',
  'bunny_run/jobs',
  'bunny_run/real_town',
  'bunny_run/stunts',
]]]
