// The menu that a long press or a right click opens on the plan.
#pragma once

#include "screens/studio/editor/scene_editor.h"

typedef struct {
    bool is_open;
    Vec2 position; // on the ground
} ContextMenu;

// Also selects what was clicked: `clicked` if it is an item, or else whatever is at the position.
void context_menu_open(ContextMenu *menu, SceneEditor *editor, SceneItem clicked, Vec2 position);

void context_menu_widgets(ContextMenu *menu, SceneEditor *editor, Ui *ui);
