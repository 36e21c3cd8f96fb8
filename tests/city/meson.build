suites += [['city', [city], ['city']]]
