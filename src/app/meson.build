app_sources = files(
  'cli/arguments.c',
  'cli/options.c',
  'cli/output.c',
  'cli/parse.c',
  'commands/accident.c',
  'commands/bench.c',
  'commands/challenge.c',
  'commands/city.c',
  'commands/list.c',
  'commands/map.c',
  'commands/race.c',
  'runtime/auto_quality.c',
  'runtime/display.c',
  'runtime/frame_history.c',
  'runtime/host.c',
  'runtime/loop.c',
  'runtime/script.c',
  'runtime/session.c',
  'runtime/soundtrack.c',
  'runtime/video_encoder.c',
)

app_needs = [screens, city, view, render, platform, store, audio, jansson]
app = declare_dependency(
  link_with: static_library('app',
    app_sources,
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)
