// The rear-view mirror of the seat view, which stands for all three of a driver's mirrors. It is
// painted on the overlay in flat colours, since a second 3D view would cost too much in software.
#pragma once

#include "screens/studio/plan/picture.h"

// At the top of an area. It covers exactly the angles that the plan shades as seen in a mirror.
// A cyclist, or someone on foot, has none.
void mirror_paint(const Painter *painter, ScreenRect area, const PlanDrawParams *picture,
                  int driver);
