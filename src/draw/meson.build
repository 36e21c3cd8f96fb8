draw_sources = files(
  'brush.c',
  'draw_list.c',
  'font.c',
  'frame.c',
  'mesh.c',
  'obj.c',
  'overlay.c',
  'quality.c',
  'raster.c',
  'shapes.c',
  'sprites.c',
  'texture.c',
)

draw_needs = [core, cglm]
draw = declare_dependency(
  link_with: static_library('draw',
    draw_sources,
    dependencies: draw_needs,
  ),
  dependencies: draw_needs,
)
