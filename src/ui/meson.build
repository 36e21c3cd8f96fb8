ui_needs = [draw, input]
ui = declare_dependency(
  link_with: static_library('ui',
    'canvas_shapes.c',
    'canvas.c', 'canvas_paint.c', 'hud.c', 'list.c', 'navigation.c', 'notices.c', 'painter.c',
    'popups.c', 'screen_keys.c', 'text.c', 'text_field.c', 'typing.c', 'ui.c', 'ui_keys.c', 'undo.c',
    'widgets.c',
    dependencies: ui_needs,
  ),
  dependencies: ui_needs,
)
