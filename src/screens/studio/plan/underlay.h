// The plan's layer for the picture that a scene is traced from.
#pragma once

#include "screens/studio/plan/picture.h"
#include "ui/canvas/canvas.h"

// Before the streets.
void plan_paint_underlay(const Canvas *canvas, const PlanDrawParams *picture);

// After the streets and the buildings, so that the picture shows through them.
void plan_paint_underlay_veil(const Canvas *canvas, const PlanDrawParams *picture);
