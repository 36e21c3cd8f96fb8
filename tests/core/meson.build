suites += [['core', [core], ['random', 'seed']]]
