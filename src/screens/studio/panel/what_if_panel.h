// The side panel's page for a what-if: what differs, and the two outcomes side by side.
#pragma once

#include "screens/studio/editor/scene_editor.h"

// Turns to the page, and starts a what-if about that car unless there is one.
void what_if_open(SceneEditor *editor, int car);

bool what_if_is_open(const SceneEditor *editor, int car);
void what_if_widgets(SceneEditor *editor, Ui *ui, ScreenRect *area);

// Sets the what-if to the highest speed at which the car stops in time.
void what_if_safe_speed_button(SceneEditor *editor, Ui *ui, ScreenRect area, int car);
