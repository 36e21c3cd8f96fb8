suites += [['city', [city], [
  'bunny_run',
  'city',
  'guide',
  'jobs',
  'litter',
  'right_of_way',
  'soak',
  'stunts',
  'traffic',
]]]
