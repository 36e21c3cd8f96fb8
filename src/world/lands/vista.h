// What a driver can see from a town's streets, past its hills and its buildings.
#pragma once

#include "world/lands/lots/lots.h"

typedef struct Vista Vista;

// A car in its lane.
typedef struct {
    Vec2 position, forward;
    double height; // metres, of the road
} Placement;

// It knows the buildings round `centre`. The region and the tile must outlast it.
Vista *vista_new(const LandRegion *region, const Lots *lots, const Tile *tile, Vec2 centre);
void vista_free(Vista *vista);

// What shows along one line of sight.
typedef struct {
    double horizon;      // the slope above which nothing is hidden
    double water, peaks; // roughly the radians of the picture's height that each takes
} Sighting;

// So many turns to the right.
Sighting vista_sight(const Vista *vista, Placement from, double turns);

// The sum over the named landmarks: 1 for one that stands large and whole, straight ahead.
double vista_landmarks(const Vista *vista, Placement from);

// How many buildings of a use stand beside the road just ahead.
int vista_count_buildings(const Vista *vista, Placement from, BuildingUse use);
