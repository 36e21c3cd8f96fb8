// The settings of the whole scene, which show while nothing is selected.
#pragma once

#include "screens/studio/editor/scene_editor.h"

void inspect_scene(SceneEditor *editor, Ui *ui, ScreenRect *area);
