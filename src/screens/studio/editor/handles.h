// The handles on the plan, and what dragging each one does.
#pragma once

#include "screens/studio/editor/scene_editor.h"

typedef struct {
    SceneItem item;
    bool is_hazard;
    bool is_velocity; // the tip of a keyframe's arm, which sets its heading and speed
    Vec2 position;
} Handle;

// Paints the handles, offers them to the canvas, and appends them to a list. Each one's number on
// the canvas is its place in that list.
void handles_offer(const SceneEditor *editor, const Ui *ui, Handle **handles);

// `force_angle` keeps a road or a building to multiples of 15 degrees.
void handle_drag(SceneEditor *editor, Handle handle, Vec2 to, bool force_angle);
