// The surface of one road or junction, across its whole width. A road is level from side to side.
#pragma once

#include "world/model/road.h"

#define DECK_DEPTH 0.9  // metres from the surface of a bridge to its underside
#define ROAD_RAISED 0.3 // metres of height from which a road has parapets

// A point as seen from the nearest part of a road.
typedef struct {
    double distance; // metres from the centre line
    double pavement; // metres wide, on the point's side
    double height;   // metres
    Vec2 slope;      // metres up for each along x, and along z
    int segment;     // the index of the road's point at which that part starts
    bool beyond_end;
} RoadPoint;

// The height is continuous round bends.
RoadPoint road_surface_at(const Road *road, Vec2 position);

#define ROAD_MAX_PASSES 4

// A spiral or a hairpin may pass a point more than once, at different heights. This gives each pass
// that comes within `reach` metres of it, and returns how many there are.
int road_surface_passes(const Road *road, Vec2 position, double reach,
                        RoadPoint passes[ROAD_MAX_PASSES]);

// Whether the segment that starts at a point is part of a bridge.
bool road_is_bridge(const Road *road, int segment);

// Metres over which a road widens by so many on one side, to meet a wider one that is in line.
static inline double road_taper_length(double widening)
{
    return fmin(6 * widening, 20);
}

// Metres along an arm over which it widens towards its junction, or 0.
double junction_taper_length(const Junction *junction, const JunctionArm *arm);

// Whether a point is on the tarmac that a junction gains by rounding its corners and widening its
// narrower arms.
bool junction_gains(const Junction *junction, Vec2 position);
