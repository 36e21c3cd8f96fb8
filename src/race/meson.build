race_needs = [road, jansson]
race = declare_dependency(
  link_with: static_library('race',
    dependencies: race_needs,
  ),
  dependencies: race_needs,
)
