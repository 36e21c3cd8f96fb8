app_needs = [input, store, jansson]
app = declare_dependency(
  link_with: static_library('app',
    'loop.c', 'meter.c', 'options.c', 'output.c', 'script.c', 'values.c', 'words.c',
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)
