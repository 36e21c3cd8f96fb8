core_needs = [libm, glib, stb]
core = declare_dependency(
  link_with: static_library('core',
    'cache.c', 'error.c', 'image.c', 'random.c', 'seed.c',
    include_directories: source_root,
    dependencies: core_needs,
  ),
  include_directories: source_root,
  dependencies: core_needs,
)
