// The names of the plan's streets.
#pragma once

#include "accident/streets/street_layout.h"
#include "ui/canvas/canvas.h"

void plan_paint_street_names(const Canvas *canvas, const StreetLayout *layout);
