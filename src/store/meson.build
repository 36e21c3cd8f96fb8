store = declare_dependency(
  link_with: static_library('store', 'file.c', dependencies: core),
  dependencies: core,
)
