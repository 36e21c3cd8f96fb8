app_sources = files(
  'accident.c',
  'arguments.c',
  'bench.c',
  'city.c',
  'display.c',
  'drive.c',
  'host.c',
  'list.c',
  'loop.c',
  'map.c',
  'meter.c',
  'options.c',
  'output.c',
  'race.c',
  'script.c',
  'values.c',
  'video.c',
  'words.c',
)

app_needs = [screens, city, view, render, platform, store, audio, jansson]
app = declare_dependency(
  link_with: static_library('app',
    app_sources,
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)
