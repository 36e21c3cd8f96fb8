// The plan's layers that show where cars go: paths, skid marks and impacts.
#pragma once

#include "screens/studio/plan/picture.h"
#include "ui/canvas/canvas.h"

void plan_paint_paths(const Canvas *canvas, const PlanDrawParams *picture);

// These two show only what has happened by the given time. `collisions` is a list.
void plan_paint_skids(const Canvas *canvas, const PlanDrawParams *picture);
void plan_paint_impacts(const Canvas *canvas, const Collision *collisions, double time);
