// The plan's lights and signs, which stay upright and legible at any zoom.
#pragma once

#include "accident/scene/scene.h"
#include "ui/canvas/canvas.h"

// `signs` is a list.
void plan_paint_signs(const Canvas *canvas, const SceneSign *signs, double time);

// Where a sign is painted, in points.
ScreenRect plan_sign_area(const Canvas *canvas, const SceneSign *sign);
