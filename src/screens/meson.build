screens_needs = [view, camera, ui, profile, jansson]
screens = declare_dependency(
  link_with: static_library('screens',
    'city_hud.c', 'city_page.c', 'city_screen.c', 'controls_page.c', 'driving.c', 'help_screen.c',
    'page.c', 'pause_menu.c', 'photo_screen.c', 'settings_page.c', 'shell.c', 'stack.c',
    dependencies: screens_needs,
  ),
  dependencies: screens_needs,
)
