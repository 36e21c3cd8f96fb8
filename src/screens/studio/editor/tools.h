// The editor's tools: what a click on the plan does with each, and the preview under the pointer.
// `force_angle` keeps a road to multiples of 15 degrees.
#pragma once

#include "screens/studio/editor/scene_editor.h"

extern const char *const TOOL_NAMES[TOOL_COUNT];

// Any tool but TOOL_SELECT pauses the scene and shows the plan.
void tool_choose(SceneEditor *editor, Tool tool);

// Chooses the road or car tool, to add to the selected item.
void tool_extend(SceneEditor *editor);

// Returns to TOOL_SELECT. A car that was being drawn goes back to its start, ready to play.
void tool_finish(SceneEditor *editor);

// Whether the next click continues a road, a path or a measurement.
bool tool_is_drawing(const SceneEditor *editor);

void tool_click(SceneEditor *editor, Vec2 point, bool force_angle);
void tool_paint_preview(const SceneEditor *editor, bool force_angle);
