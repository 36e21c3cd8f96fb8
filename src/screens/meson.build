screens_needs = [view, race, camera, ui, profile, jansson]
screens = declare_dependency(
  link_with: static_library('screens',
    'course_map.c', 'mouse_driving.c', 'race_hud.c', 'race_level.c', 'race_marks.c', 'race_page.c',
    'race_results.c', 'race_screen.c', 'race_state.c', 'track_shelf.c',
    'document.c', 'file_dialog.c', 'leave.c', 'recovery.c', 'track_draft.c', 'track_editor.c',
    'track_handles.c', 'track_panel.c', 'track_plan.c', 'track_sources.c',
    'city_hud.c', 'city_page.c', 'city_screen.c', 'controls_page.c', 'driving.c', 'help_screen.c',
    'page.c', 'pause_menu.c', 'photo_screen.c', 'settings_page.c', 'shell.c', 'stack.c',
    dependencies: screens_needs,
  ),
  dependencies: screens_needs,
)
