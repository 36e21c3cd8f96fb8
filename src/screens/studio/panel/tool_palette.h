// The buttons that choose a tool, or add something to the scene.
#pragma once

#include "screens/studio/editor/scene_editor.h"

// Cuts its rows from the top of an area. Returns the place of the More button.
ScreenRect tool_palette_widgets(SceneEditor *editor, Ui *ui, ScreenRect *area);

// That button's menu, if it is open. Call it after the panel's other widgets.
void tool_palette_menu(SceneEditor *editor, Ui *ui, ScreenRect button);

// In an empty scene, the menu's ways to start one, as buttons.
void tool_palette_starters(SceneEditor *editor, Ui *ui, ScreenRect *area);
