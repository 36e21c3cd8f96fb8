// The place in a report's plan: its picture, streets, buildings, signs and measurements.
#pragma once

#include "accident/streets/street_layout.h"
#include "screens/studio/report/diagram.h"

// Lights are as they are at `time`.
void site_plan_draw(Diagram *diagram, const Scene *scene, const StreetLayout *layout, double time);

// Call once the road users have their labels, which matter more.
void site_plan_label(Diagram *diagram, const Scene *scene, const StreetLayout *layout, double time);
