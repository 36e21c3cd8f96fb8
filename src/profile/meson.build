profile_sources = files(
  'challenge.c',
  'ghost_file.c',
  'history.c',
  'logbook.c',
  'profile.c',
  'records.c',
  'settings.c',
  'settings_ini.c',
  'unlocks.c',
  'venue_pictures.c',
)

profile_needs = [input, draw, store, race]
profile = declare_dependency(
  link_with: static_library('profile',
    profile_sources,
    dependencies: profile_needs,
  ),
  dependencies: profile_needs,
)
