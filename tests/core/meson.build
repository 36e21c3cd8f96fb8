suites += [['core', [core], ['cache', 'random', 'seed']]]
