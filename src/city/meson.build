city_needs = [world, road, jansson]
city = declare_dependency(
  link_with: static_library('city',
    'autopilot.c', 'city.c', 'lane.c', 'map_json.c', 'route.c', 'signals.c',
    'catchment.c', 'lookout.c', 'mishap.c', 'motorist.c', 'population.c', 'right_of_way.c',
    'traffic.c',
    'guide.c', 'wayfinding.c',
    'litter.c', 'litter_places.c',
    'bunny_run.c', 'jobs.c', 'stunts.c',
    dependencies: city_needs,
  ),
  dependencies: city_needs,
)
