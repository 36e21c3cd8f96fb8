suites += [['game', [app], ['capture', 'event_progress', 'first_frame', 'frame_rate', 'framing', 'mirror', 'town_banner', 'town_loader']]]
if egl.found()
  subdir('monkey')
endif

# These use the built program, or read its sources, from outside.
foreach name : ['accident', 'challenges', 'city_life', 'command_line', 'controllers', 'discoveries', 'driving', 'events', 'exports', 'files', 'garage', 'inhabitants', 'install', 'lands', 'launcher', 'layers', 'limits', 'map', 'menus', 'pad', 'places', 'progress', 'race', 'real_town', 'replay', 'saving', 'settings', 'stored', 'studio_braking', 'studio_editing', 'studio_streets', 'track_editor', 'video', 'wayland', 'weather', 'window']
  test(name, python,
    args: ['-B', files('test_' + name + '.py')],
    env: {'WARREN': warren.full_path()},
    depends: warren,
    suite: 'game',
    protocol: 'tap',
    timeout: 600,
  )
endforeach
