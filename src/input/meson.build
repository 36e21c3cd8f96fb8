input_sources = files(
  'bindings.c',
  'hotkeys.c',
  'input.c',
  'joystick.c',
  'key.c',
  'stroke.c',
)

input = declare_dependency(
  link_with: static_library('input',
    input_sources,
    dependencies: core,
  ),
  dependencies: core,
)
