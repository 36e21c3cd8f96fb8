camera_sources = files(
  'boom.c',
  'camera.c',
  'drone.c',
  'flight.c',
  'orbit.c',
  'shake.c',
  'sight.c',
)

camera = declare_dependency(
  link_with: static_library('camera',
    camera_sources,
    dependencies: physics,
  ),
  dependencies: physics,
)
