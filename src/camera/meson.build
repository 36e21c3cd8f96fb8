camera = declare_dependency(
  link_with: static_library('camera',
    'boom.c', 'camera.c', 'drone.c', 'flight.c', 'orbit.c', 'shake.c', 'sight.c',
    dependencies: physics,
  ),
  dependencies: physics,
)
