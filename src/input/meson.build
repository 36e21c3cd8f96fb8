input_sources = files(
  'bindings.c',
  'input.c',
  'key.c',
)

input = declare_dependency(
  link_with: static_library('input',
    input_sources,
    dependencies: core,
  ),
  dependencies: core,
)
