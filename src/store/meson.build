store_sources = files(
  'file.c',
  'folders.c',
  'heap.c',
  'ini.c',
  'ini_file.c',
  'library.c',
  'lock.c',
  'picture.c',
  'saver.c',
  'scratch_file.c',
)

store = declare_dependency(
  link_with: static_library('store',
    store_sources,
    dependencies: [core, dependency('dl')],
  ),
  dependencies: core,
)
