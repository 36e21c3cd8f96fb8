world = declare_dependency(
  link_with: static_library('world',
    'block.c', 'country_road.c', 'meadow.c', 'parcel.c', 'roads.c', 'rows.c', 'town.c',
    'town_name.c', 'world.c', 'zoning.c',
    dependencies: core,
  ),
  dependencies: core,
)
