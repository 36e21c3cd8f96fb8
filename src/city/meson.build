city_sources = files(
  'autopilot.c',
  'bunny_run.c',
  'catchment.c',
  'city.c',
  'guide.c',
  'jobs.c',
  'lane.c',
  'litter.c',
  'litter_places.c',
  'lookout.c',
  'map_json.c',
  'mishap.c',
  'motorist.c',
  'population.c',
  'right_of_way.c',
  'route.c',
  'signals.c',
  'stunts.c',
  'traffic.c',
  'wayfinding.c',
)

city_needs = [world, road, jansson]
city = declare_dependency(
  link_with: static_library('city',
    city_sources,
    dependencies: city_needs,
  ),
  dependencies: city_needs,
)
