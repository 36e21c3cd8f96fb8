// Which kind of building goes where in a town, and which blocks are left open.
#pragma once

#include "world/lands/lots/lot_plan.h"

// Sets the planner's towns, faces and blocks.
void districts_plan(LotPlanner *planner);

// NULL in the country.
const TownDistricts *districts_town_at(const LotPlanner *planner, Vec2 point);

LotKind districts_kind_at(const LotPlanner *planner, const TownDistricts *town, Vec2 point);

// Whether a point lies within a share of the way from the middle of a town to its edge.
bool districts_are_within(const LotPlanner *planner, Vec2 point, double share);

// NULL if it is in an open block.
LotBlock *districts_block_at(const LotPlanner *planner, Vec2 point);
