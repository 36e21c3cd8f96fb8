suites += [['profile', [profile, draw], ['profile', 'records']]]
