suites += [['view', [view, camera], ['motion', 'scenery']]]
