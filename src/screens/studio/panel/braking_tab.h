// A car's Braking tab: the surface, the hazard, the reaction time, and what it does after a hit.
#pragma once

#include "screens/studio/editor/scene_editor.h"

void braking_tab(SceneEditor *editor, Ui *ui, ScreenRect *area, int car);
