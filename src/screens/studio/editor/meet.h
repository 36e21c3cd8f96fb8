// The Meet button, which times two paths for a crash.
#pragma once

#include "screens/studio/editor/scene_editor.h"

// Shifts a car in time, so that it reaches another car's path together with that car.
void meet_other_car(SceneEditor *editor, int car);
