road = declare_dependency(
  link_with: static_library('road',
    'driver.c', 'path.c',
    dependencies: physics,
  ),
  dependencies: physics,
)
