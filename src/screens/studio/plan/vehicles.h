// The plan's vehicles: bodies, lamps, drivers' gazes, collision hulls and ghosts.
#pragma once

#include "screens/studio/plan/picture.h"
#include "ui/canvas/canvas.h"

// `cars` is a list.
void plan_paint_vehicles(const Canvas *canvas, const PlanDrawParams *picture, const PlanCar *cars);

// The two circles and the spring of the `hulls` impact model.
void plan_paint_hulls(const Canvas *canvas, const CarSnapshot *state);

// One car of the picture's ghost scene.
void plan_paint_ghost(const Canvas *canvas, const PlanDrawParams *picture, int index);
