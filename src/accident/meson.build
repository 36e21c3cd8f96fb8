accident_needs = [road, jansson]
accident = declare_dependency(
  link_with: static_library('accident',
    dependencies: accident_needs,
  ),
  dependencies: accident_needs,
)
