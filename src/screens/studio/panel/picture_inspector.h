// The settings of the picture under the scene.
#pragma once

#include "screens/studio/editor/scene_editor.h"

void inspect_picture(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem item);
