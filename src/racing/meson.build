racing_sources = files(
  'contest.c',
  'contest_ai.c',
  'contest_state.c',
  'ghost_pace.c',
  'grid.c',
  'medals.c',
  'pace.c',
  'progress.c',
  'ai/ai_driver.c',
  'ai/driving_line.c',
  'ai/tactics.c',
)

racing = declare_dependency(
  link_with: static_library('racing',
    racing_sources,
    dependencies: road,
  ),
  dependencies: road,
)
