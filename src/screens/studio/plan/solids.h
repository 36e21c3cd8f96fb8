// The buildings, trees and posts of the plan.
#pragma once

#include "core/geometry/solid.h"
#include "ui/canvas/canvas.h"

// `solids` is a list.
void plan_paint_solids(const Canvas *canvas, const Solid *solids);
