// What a driver's three mirrors show, as one wide one. It is a sketch in flat colours, painted
// over the picture, as a second view of the whole scene would cost too much in software.
#pragma once

#include "screens/studio/plan.h"

// At the top of an area. It covers just the angles that the plan shades as mirrored.
void mirror_paint(const Painter *painter, ScreenRect room, const PlanPicture *picture, int driver);
