suites += [['profile', [profile, draw], ['profile']]]
