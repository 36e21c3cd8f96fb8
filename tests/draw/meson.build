suites += [['draw', [draw], ['draw']]]
