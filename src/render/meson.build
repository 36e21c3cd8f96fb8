render_sources = files(
  'batches.c',
  'bloom.c',
  'gl.c',
  'mirror.c',
  'programs.c',
  'renderer.c',
  'shadow_maps.c',
  'target.c',
  'uploads.c',
)

# Needs glad 2. --reproducible takes glad's own copy of the specification, not the network's.
glad = custom_target('glad',
  output: 'include',
  command: [
    find_program('glad'),
    '--quiet', '--reproducible', '--api', 'gl:core=3.3',
    '--extensions', 'GL_ARB_ES2_compatibility,GL_EXT_texture_filter_anisotropic',
    '--out-path', '@OUTDIR@', 'c', '--header-only',
  ],
)

render = declare_dependency(
  link_with: static_library('render',
    render_sources,
    c_args: ['-isystem', meson.current_build_dir() / 'include'],
    dependencies: [draw, declare_dependency(sources: glad)],
  ),
  dependencies: draw,
)
