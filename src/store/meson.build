store = declare_dependency(
  link_with: static_library('store',
    'file.c', 'folders.c', 'ini.c', 'ini_file.c', 'lock.c', 'picture.c', 'saver.c',
    dependencies: core,
  ),
  dependencies: core,
)
