ui_needs = [draw, input]
ui = declare_dependency(
  link_with: static_library('ui', 'hud.c', 'painter.c', dependencies: ui_needs),
  dependencies: ui_needs,
)
