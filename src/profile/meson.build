profile_sources = files(
  'ghost_file.c',
  'history.c',
  'profile.c',
  'records.c',
  'settings.c',
  'settings_ini.c',
)

profile_needs = [input, store, racing]
profile = declare_dependency(
  link_with: static_library('profile',
    profile_sources,
    dependencies: profile_needs,
  ),
  dependencies: profile_needs,
)
