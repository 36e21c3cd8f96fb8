// The plan's static layers: roads and their markings, buildings, trees and signs.
#pragma once

#include "accident/streets/street_layout.h"
#include "ui/canvas/canvas.h"

void plan_paint_streets(const Canvas *canvas, const StreetLayout *layout);

// `solids` and `signs` are lists.
void plan_paint_solids(const Canvas *canvas, const Solid *solids);
void plan_paint_signs(const Canvas *canvas, const SceneSign *signs, double time);

// Where a sign is painted, in points.
ScreenRect plan_sign_area(const Canvas *canvas, const SceneSign *sign);
