suites += [['input', [input], ['input']]]
