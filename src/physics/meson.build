physics_sources = files(
  'body.c',
  'bump.c',
  'car.c',
  'collision.c',
  'obb.c',
)

physics = declare_dependency(
  link_with: static_library('physics',
    physics_sources,
    dependencies: core,
  ),
  dependencies: core,
)
