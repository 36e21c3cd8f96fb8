// The inspector's page for a car: its path, its keyframes and its vehicle.
#pragma once

#include "screens/studio/editor/scene_editor.h"

// Cuts what it needs from the top of the area.
void inspect_car(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem car);
