physics = declare_dependency(
  link_with: static_library('physics',
    'body.c', 'bump.c', 'car.c', 'collision.c', 'outline.c',
    dependencies: core,
  ),
  dependencies: core,
)
