suites += [['ui', [ui], ['fields', 'navigation', 'text']]]
