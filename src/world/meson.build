world_sources = files(
  'ground.c',
  'road_surface.c',
  'world.c',
  'classic/block.c',
  'classic/classic.c',
  'classic/country_road.c',
  'classic/meadow.c',
  'classic/parcel.c',
  'classic/rows.c',
  'classic/town.c',
  'classic/town_name.c',
  'classic/town_planner.c',
  'classic/zoning.c',
  'model/building.c',
  'model/junction_shape.c',
  'model/parcel.c',
  'model/road.c',
  'model/tile.c',
)

world = declare_dependency(
  link_with: static_library('world',
    world_sources,
    dependencies: physics,
  ),
  dependencies: physics,
)
