// Divides a town between its main roads into districts, each with a pattern for its streets.
#pragma once

#include "world/lands/towns/town_plan.h"

// Also sets aside the parks.
void districts_divide(TownPlan *plan);

// NULL outside them all.
const TownDistrict *district_at(const TownPlan *plan, Vec2 position);

// The unit direction, either way, of its long streets at a position.
Vec2 district_axis(const TownPlan *plan, const TownDistrict *district, Vec2 position);
