glfw = declare_dependency(
  dependencies: dependency('glfw3', version: '>= 3.3', include_type: 'system'),
  compile_args: '-DGLFW_INCLUDE_NONE',
)
egl = dependency('egl', required: get_option('egl'), include_type: 'system')

platform = declare_dependency(
  link_with: static_library('platform',
    'child.c', 'event_pump.c', 'keyboard.c', 'pads.c', 'terminal.c', 'window.c',
    egl.found() ? 'offscreen_egl.c' : 'offscreen_none.c',
    c_args: '-DEGL_NO_X11',
    dependencies: [input, glfw, egl],
  ),
  sources: get_option('b_sanitize') == 'none' ? [] : files('keep_drivers.c'),
  dependencies: input,
)
