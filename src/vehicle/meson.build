vehicle_sources = files(
  'combo.c',
  'figures.c',
  'paints.c',
  'vehicles.c',
)

vehicle_needs = [physics, cglm]
vehicle = declare_dependency(
  link_with: static_library('vehicle', vehicle_sources, dependencies: vehicle_needs),
  dependencies: vehicle_needs,
)
