suites += [['view', [view, camera], ['diorama', 'motion', 'outdoors', 'scenery']]]
