suites += [['profile', [profile, draw], [
  'interruptions',
  'profile',
  'records',
]]]
