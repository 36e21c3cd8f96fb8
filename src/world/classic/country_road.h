// The winding road from a town's east or south gate to the next town.
#pragma once

#include "world/classic/town.h"

#define COUNTRY_ROAD_WIDTH (10 * METRE)
#define COUNTRY_ROAD_STRAIGHT (50 * METRE) // it runs this far from a gate before it bends
#define COUNTRY_ROAD_AVENUE (130 * METRE)  // or this far, where the fly-in opens

typedef struct {
    Axis axis;
    Vec2i *points; // from junction to junction; their coordinate on `axis` only grows
    Rect bounds;   // to its edges
} CountryRoad;

CountryRoad *country_road_new(const TownPlan *from, const TownPlan *to, Axis axis);
void country_road_free(CountryRoad *road);

// Whether the centre line comes within `distance` of a spot.
bool country_road_is_near(const CountryRoad *road, Vec2i spot, int distance);
