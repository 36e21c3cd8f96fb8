// Divides a town between its main roads into districts, each with a pattern for its streets.
#pragma once

#include "world/lands/towns/town_draft.h"

// Also sets aside the parks.
void districts_divide(TownDraft *town);

// NULL outside them all.
const TownDistrict *district_at(const TownDraft *town, Vec2 position);

// The unit direction, either way, of its long streets at a position.
Vec2 district_axis(const TownDraft *town, const TownDistrict *district, Vec2 position);

// The one of the four directions along and across an axis that is nearest to a heading.
Vec2 grid_direction(Vec2 axis, Vec2 heading, bool *is_cross);
