screens_needs = [view, camera, ui, jansson]
screens = declare_dependency(
  link_with: static_library('screens',
    'city_hud.c', 'city_screen.c', 'driving.c',
    dependencies: screens_needs,
  ),
  dependencies: screens_needs,
)
