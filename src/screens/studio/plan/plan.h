// The plan: a scene from above, as a flat diagram. The other files in this folder are its layers.
#pragma once

#include "screens/studio/plan/picture.h"
#include "ui/canvas/canvas.h"

// Covers the whole picture. The same picture and canvas always give the same result.
void plan_paint(const Canvas *canvas, const PlanDrawParams *picture);
