accident_needs = [road, jansson]
accident = declare_dependency(
  link_with: static_library('accident',
    'keyframes.c',
    'lessons.c',
    'motion.c',
    'scene.c',
    'scene_read.c',
    'scene_write.c',
    'stretch.c',
    'twist.c',
    dependencies: accident_needs,
  ),
  dependencies: accident_needs,
)
