// Makes the plan of the streets in an area, from any roads and junctions.
#pragma once

#include "world/model/tile.h"
#include "world/streets/street_plan.h"

// Appends to a list the roads of a finished tile that can affect the plan of an area.
void street_roads_in_tile(const Tile *tile, Aabb area, StreetRoad **list);

// `roads` must hold all that come within STREET_MARGIN of the area. Each piece belongs to one area,
// and may reach up to that far out of it. Roads that are heaped far more densely than in any town
// come out bare, and some may be missing, so that time and memory stay bounded.
StreetPlan street_plan_new(const StreetRoad *roads, Aabb area, StreetDetail detail,
                           PaintCustoms customs);
void street_plan_free(StreetPlan *plan);
