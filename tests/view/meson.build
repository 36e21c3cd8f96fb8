suites += [['view', [view, camera], ['motion', 'outdoors', 'scenery']]]
