physics_sources = files(
  'body.c',
  'breakage.c',
  'car.c',
  'car_contacts.c',
  'collision.c',
  'damage.c',
  'obb.c',
  'suspension.c',
)

physics = declare_dependency(
  link_with: static_library('physics',
    physics_sources,
    dependencies: core,
  ),
  dependencies: core,
)
