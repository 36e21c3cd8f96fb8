# With only these of the app's sources, fuzzing need not wait for the whole game to build.
script_reader = declare_dependency(
  sources: files('../../src/app/cli/parse.c', '../../src/app/runtime/script.c'),
  dependencies: [input, draw, store],
)

mutator = static_library('mutator', 'mutator.c', dependencies: glib)

foreach name, needs : {
  'track': race, 'csv': race, 'geojson': race, 'gps': race,
  'scene': accident, 'picture': accident, 'script': script_reader,
  'ghost': profile, 'records': profile, 'logbook': profile, 'challenge': profile,
  'osm': world, 'pbf': world,
}
  target = static_library(name, 'fuzz_' + name + '.c',
    include_directories: '..',
    dependencies: [cmocka, needs],
  )
  test(name + '_inputs',
    executable('replay_' + name, 'replay.c',
      include_directories: '..',
      link_with: target,
      dependencies: [cmocka, core],
    ),
    args: meson.current_source_dir() / 'inputs' / name,
    suite: 'fuzz',
    protocol: 'tap',
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
  )
  if cc.get_id() == 'clang'
    # scripts/fuzz builds and runs these.
    executable('fuzz_' + name,
      link_whole: [target, mutator],
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach
