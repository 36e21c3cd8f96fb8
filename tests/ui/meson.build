suites += [['ui', [ui], ['canvas', 'fields', 'navigation', 'text', 'undo']]]
