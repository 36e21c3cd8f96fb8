// The inspector: the settings of the selected item, or else of the scene.
#pragma once

#include "screens/studio/editor/scene_editor.h"

// Cuts what it needs from the top of the area.
void inspect_selection(SceneEditor *editor, Ui *ui, ScreenRect *area);
