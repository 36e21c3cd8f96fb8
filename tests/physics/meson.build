suites += [['physics', [physics], ['car', 'collision']]]
