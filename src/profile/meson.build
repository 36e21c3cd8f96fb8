profile_needs = [input, store]
profile = declare_dependency(
  link_with: static_library('profile',
    'history.c', 'profile.c', 'settings.c', 'settings_text.c',
    dependencies: profile_needs,
  ),
  dependencies: profile_needs,
)
