camera_sources = files(
  'boom.c',
  'camera.c',
  'director.c',
  'drone.c',
  'fly_in.c',
  'hill_follow.c',
  'orbit.c',
  'overhead.c',
  'shake.c',
  'sweep.c',
)

camera = declare_dependency(
  link_with: static_library('camera',
    camera_sources,
    dependencies: vehicle,
  ),
  dependencies: vehicle,
)
