world_sources = files(
  'block.c',
  'country_road.c',
  'meadow.c',
  'parcel.c',
  'roads.c',
  'rows.c',
  'town.c',
  'town_name.c',
  'world.c',
  'zoning.c',
)

world = declare_dependency(
  link_with: static_library('world',
    world_sources,
    dependencies: core,
  ),
  dependencies: core,
)
