city_sources = files(
  'autopilot.c',
  'city.c',
  'climate.c',
  'guide.c',
  'litter.c',
  'litter_pieces.c',
  'map_json.c',
  'present_street.c',
  'roadside.c',
  'shore.c',
  'stunts.c',
  'three_point_turn.c',
  'tour.c',
  'bunny_run/bunny_run.c',
  'bunny_run/jobs.c',
)

city_needs = [traffic, jansson]
city = declare_dependency(
  link_with: static_library('city',
    city_sources,
    dependencies: city_needs,
  ),
  dependencies: city_needs,
)
