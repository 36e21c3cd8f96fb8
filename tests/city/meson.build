suites += [['city', [city], ['city', 'guide']]]
suites += [['city', [city], ['bunny_run', 'jobs', 'stunts']]]
suites += [['city', [city], ['litter']]]
suites += [['city', [city], ['soak', 'traffic']]]
