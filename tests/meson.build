cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

# Each folder adds [its name, the libraries it needs, its tests] to this list. The test
# 'import/csv' is the file import/test_csv.c.
suites = []
subdir('core')
subdir('physics')
subdir('vehicle')
subdir('road')
subdir('world')
subdir('traffic')
subdir('city')
subdir('race')
subdir('accident')
subdir('camera')
subdir('input')
subdir('draw')
subdir('view')
subdir('ui')
subdir('render')
subdir('platform')
subdir('store')
subdir('profile')
subdir('samples')
subdir('audio')
subdir('app')
subdir('game')
subdir('fuzz')

foreach suite : suites
  foreach name : suite[2]
    test(name,
      executable((suite[0] / name).underscorify(),
        suite[0] / fs.parent(name) / 'test_' + fs.name(name) + '.c',
        dependencies: [cmocka, suite[1]],
      ),
      suite: suite[0],
      protocol: 'tap',
      env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
      timeout: 300,
    )
  endforeach
endforeach
