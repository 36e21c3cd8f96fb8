// The ground of the plan: its patches, pavements, roads and markings.
#pragma once

#include "accident/streets/street_layout.h"
#include "ui/canvas/canvas.h"

void plan_paint_streets(const Canvas *canvas, const StreetLayout *layout);
