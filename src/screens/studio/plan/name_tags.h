// The plan's name tags: each car's name and speed, placed where they hide least.
#pragma once

#include "screens/studio/plan/picture.h"
#include "ui/canvas/canvas.h"

// Clear of the cars, the signs and the labels. `cars` and `labels` are lists.
void plan_paint_name_tags(const Canvas *canvas, const PlanDrawParams *picture, const PlanCar *cars,
                          const ScreenRect *labels);

// A dot of a car's colour, with a rim so that a dark one shows on a panel.
void plan_paint_swatch(const Painter *painter, vec2s centre, double radius, const SceneCar *car);
