suites += [['profile', [profile], [
  'challenge',
  'interruptions',
  'logbook',
  'profile',
  'records',
]]]
