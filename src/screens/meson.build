screens_needs = [view, race, accident, camera, ui, profile, jansson]
screens = declare_dependency(
  link_with: static_library('screens',
    'driving.c', 'dropped.c', 'shell.c', 'stack.c',
    'menus/city_page.c', 'menus/controls_page.c', 'menus/help_screen.c', 'menus/page.c',
    'menus/pause_menu.c', 'menus/photo_screen.c', 'menus/race_page.c', 'menus/settings_page.c',
    'menus/track_shelf.c',
    'editing/document.c', 'editing/file_dialog.c', 'editing/leave.c', 'editing/recovery.c',
    'city/city_hud.c', 'city/city_screen.c',
    'race/course_map.c', 'race/mouse_driving.c', 'race/race_hud.c', 'race/race_level.c',
    'race/race_marks.c', 'race/race_results.c', 'race/race_screen.c', 'race/race_state.c',
    'track/track_draft.c', 'track/track_editor.c', 'track/track_handles.c', 'track/track_panel.c',
    'track/track_plan.c', 'track/track_sources.c',
    'menus/accident_page.c', 'studio/filming.c', 'studio/notes.c', 'studio/stage.c', 'studio/studio.c',
    'studio/studio_screen.c', 'studio/timeline.c', 'studio/toolbars.c', 'studio/transport.c',
    dependencies: screens_needs,
  ),
  dependencies: screens_needs,
)
