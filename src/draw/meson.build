draw_sources = files(
  'brush.c',
  'draw_list.c',
  'font.c',
  'frame.c',
  'mesh.c',
  'overlay.c',
  'quality.c',
  'raster.c',
  'shaper.c',
  'shapes.c',
  'sprites.c',
  'text_line.c',
  'texture.c',
  'typeface.c',
  'model/obj.c',
  'model/overdraw.c',
  'pangocairo/loader.c',
  'print/page.c',
)

# Pango and Cairo are loaded only when they are needed, so the build takes just their headers.
pango = dependency('pangocairo', version: '>= 1.44', include_type: 'system')
draw_needs = [core, cglm, store]
draw = declare_dependency(
  link_with: static_library('draw',
    draw_sources,
    dependencies: [draw_needs, pango.partial_dependency(compile_args: true, includes: true)],
  ),
  dependencies: draw_needs,
)
