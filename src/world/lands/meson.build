world_sources += files(
  'coast.c',
  'source.c',
  'start.c',

  'landmarks/builder.c',
  'landmarks/coast_landmarks.c',
  'landmarks/landmarks.c',
  'landmarks/siting.c',
  'landmarks/waterfront.c',

  'lots/lots.c',

  'region/gates.c',
  'region/home.c',
  'region/region.c',
  'region/sites.c',

  'roads/grading.c',
  'roads/roads.c',

  'terrain/drainage.c',
  'terrain/height_grid.c',
  'terrain/landform.c',
  'terrain/waterways.c',

  'towns/coast_towns.c',
  'towns/districts.c',
  'towns/junctions.c',
  'towns/links.c',
  'towns/main_roads.c',
  'towns/names.c',
  'towns/side_streets.c',
  'towns/street_ends.c',
  'towns/town_ground.c',
  'towns/town_plan.c',
  'towns/towns.c',
  'towns/tracing.c',
)
