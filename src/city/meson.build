city_sources = files(
  'autopilot.c',
  'city.c',
  'climate.c',
  'guide.c',
  'litter.c',
  'litter_pieces.c',
  'map_json.c',
  'place_sounds.c',
  'present_street.c',
  'shore.c',
  'stunts.c',
  'three_point_turn.c',
  'tour.c',
  'bunny_run/bunny_run.c',
  'bunny_run/jobs.c',
  'inhabitants/crowd.c',
  'inhabitants/parking.c',
  'inhabitants/party.c',
  'inhabitants/populate.c',
  'inhabitants/walker.c',
)

city_needs = [traffic, jansson]
city = declare_dependency(
  link_with: static_library('city',
    city_sources,
    dependencies: city_needs,
  ),
  dependencies: city_needs,
)
