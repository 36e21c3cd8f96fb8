road_sources = files(
  'course.c',
  'driver.c',
  'path.c',
)

road = declare_dependency(
  link_with: static_library('road',
    road_sources,
    dependencies: vehicle,
  ),
  dependencies: vehicle,
)
