// The editor's side panel: tool buttons, advice, the inspector, and a list of the scene's items.
#pragma once

#include "screens/studio/editor/scene_editor.h"

// Needs 264 points by 584.
void side_panel_widgets(SceneEditor *editor, Ui *ui, ScreenRect area);

// The line that tells the player what to do next.
const char *side_panel_advice(const SceneEditor *editor);
