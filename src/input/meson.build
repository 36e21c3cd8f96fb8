input = declare_dependency(
  link_with: static_library('input',
    'bindings.c', 'input.c', 'key.c', 'reading.c',
    dependencies: core,
  ),
  dependencies: core,
)
