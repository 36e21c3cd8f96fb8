app_needs = [screens, city, view, render, platform, store, audio, jansson]
app = declare_dependency(
  link_with: static_library('app',
    'accident.c', 'video.c', 'arguments.c', 'bench.c', 'city.c', 'list.c', 'race.c', 'display.c', 'drive.c', 'host.c', 'loop.c', 'map.c', 'meter.c', 'options.c', 'output.c',
    'script.c', 'values.c', 'words.c',
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)
