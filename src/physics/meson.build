physics = declare_dependency(
  link_with: static_library('physics',
    'car.c', 'collision.c', 'outline.c',
    dependencies: core,
  ),
  dependencies: core,
)
