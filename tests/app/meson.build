suites += [['app', [app], ['loop', 'meter', 'options', 'scale', 'script']]]
