// Setting the scale of the picture under the scene, by two clicks and a distance.
#pragma once

#include "screens/studio/editor/scene_editor.h"

#define PICTURE_DISTANCE_FIELD "Distance"

void picture_tool_click(SceneEditor *editor, Vec2 point);

// Metres between the two clicks at the present scale, or 0 until both have been made.
double picture_tool_distance(const SceneEditor *editor);

// Scales the picture so that they are so many metres apart. False if it cannot.
bool picture_tool_set_distance(SceneEditor *editor, double metres);

const char *picture_tool_advice(const SceneEditor *editor);

// The clicks so far, and the line between them or to the pointer.
void picture_tool_paint(const SceneEditor *editor);
