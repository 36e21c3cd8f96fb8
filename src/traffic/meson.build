traffic_sources = files(
  'conflicts.c',
  'connector.c',
  'exits.c',
  'lane_path.c',
  'lanes.c',
  'motorist.c',
  'obstacles.c',
  'right_of_way.c',
  'route.c',
  'signals.c',
  'spawn_area.c',
  'spawner.c',
  'stretches.c',
  'traffic.c',
  'traffic_physics.c',
)

traffic_needs = [world, road]
traffic = declare_dependency(
  link_with: static_library('traffic', traffic_sources, dependencies: traffic_needs),
  dependencies: traffic_needs,
)
