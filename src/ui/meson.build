ui_sources = files(
  'hud.c',
  'navigation.c',
  'notices.c',
  'pass.c',
  'popups.c',
  'text_edit.c',
  'text_field.c',
  'tooltip.c',
  'ui.c',
  'undo.c',
  'widgets.c',
  'canvas/canvas.c',
  'canvas/paint.c',
  'paint/painter.c',
  'paint/text.c',
)

ui_needs = [draw, input]
ui = declare_dependency(
  link_with: static_library('ui',
    ui_sources,
    dependencies: ui_needs,
  ),
  dependencies: ui_needs,
)
