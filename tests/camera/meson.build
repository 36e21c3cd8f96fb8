suites += [['camera', [camera], ['chase', 'flight', 'shake']]]
