// The tool that clicks out the path of a car, a rider or someone on foot.
#pragma once

#include "screens/studio/editor/scene_editor.h"

// Where a click would put the editor's `body`, and its heading. False if the road gives it none.
bool path_tool_snap(const SceneEditor *editor, Vec2 point, Pose *pose);

// Adds a keyframe to a car or, for SCENE_NONE, starts a new one.
void path_tool_click(SceneEditor *editor, int car, Vec2 point);
