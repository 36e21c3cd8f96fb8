store_sources = files(
  'file.c',
  'folders.c',
  'ini.c',
  'ini_file.c',
  'picture.c',
  'saver.c',
)

store = declare_dependency(
  link_with: static_library('store',
    store_sources,
    dependencies: core,
  ),
  dependencies: core,
)
