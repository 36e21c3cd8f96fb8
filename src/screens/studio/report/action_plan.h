// What happened, in a report's plan: the road users, their paths and stops, and the impacts.
#pragma once

#include "screens/studio/report/case_file.h"
#include "screens/studio/report/diagram.h"

// Returns a list of the points on the ground that the plan must show. It is never empty.
Vec2 *action_plan_extent(const CaseFile *file);

// With its labels.
void action_plan_draw(Diagram *diagram, const CaseFile *file);
