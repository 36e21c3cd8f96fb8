ui_sources = files(
  'canvas.c',
  'canvas_paint.c',
  'canvas_shapes.c',
  'hud.c',
  'list.c',
  'navigation.c',
  'notices.c',
  'painter.c',
  'popups.c',
  'screen_keys.c',
  'text.c',
  'text_field.c',
  'typing.c',
  'ui.c',
  'ui_keys.c',
  'undo.c',
  'widgets.c',
)

ui_needs = [draw, input]
ui = declare_dependency(
  link_with: static_library('ui',
    ui_sources,
    dependencies: ui_needs,
  ),
  dependencies: ui_needs,
)
