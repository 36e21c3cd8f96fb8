// The roads that give a town its shape, and divide it into districts.
#pragma once

#include "world/lands/towns/tracing.h"

#define AVENUE_GAP 60.0 // metres between one and other roads

// A road that keeps to a bearing, out to the town's edge.
Trace main_roads_trace(const TownDraft *town, const StreetClass *street, Vec2 bearing);

// Avenues, spread round a node from a first unit direction.
void main_roads_add_fan(TownDraft *town, int node, Vec2 first, int count);

void main_roads_add_seafront(TownDraft *town);

// They fan out from a junction on gentle ground near the site's centre.
void main_roads_add_avenues(TownDraft *town);

// Moves the town's centre to that junction, if there is one, and finds the axis of its grid.
void main_roads_find_centre(TownDraft *town);

// Makes streets of the country roads within the town's extent.
void main_roads_adopt_country_roads(TownDraft *town);

// They run from one main road to the next, and so make loops.
void main_roads_add_collectors(TownDraft *town);
