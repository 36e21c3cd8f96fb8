// The plan's people and two-wheelers. Each is its figure, seen from above, on a marker that keeps a
// least size at any zoom.
#pragma once

#include "accident/playback.h"
#include "ui/canvas/canvas.h"

// In both, the car must be a vulnerable one.
void plan_paint_person(const Canvas *canvas, const Scene *scene, const Playback *playback, int car,
                       double time);
void plan_paint_person_ghost(const Canvas *canvas, const Scene *scene, const Playback *playback,
                             int car, double time);

// What labels should keep clear of: a box round a marker, or any other car's own outline.
Obb plan_extent(const Canvas *canvas, const Scene *scene, const Playback *playback, int car,
                double time);
