// Footways: the line that walkers take along each pavement, round whatever stands on it, and how
// those lines join at corners and crossings. They are derived from the roads, in any world.
#pragma once

#include "world/world.h"

#define FOOTWAY_STEP 1.5 // metres between points, about
#define FOOTWAY_BODY 0.3 // metres that a walker needs to either side
#define FOOTWAY_LINK_SIZE 4

typedef struct {
    Vec2 position;
    float height; // metres, of what is seen
    float room;   // metres by which a walker may stray from it
} FootwayPoint;

// Along the right-hand side of a directed road, which names it.
typedef struct {
    FootwayPoint *points; // a list; NULL if there is no pavement to walk on
    bool reaches[2];      // whether its first point, and its last, is at the junction
    double bustle;        // from 0 by gardens and fields to 1 under tall buildings
} Footway;

// The way from an end of one footway to an end of another.
typedef struct {
    DirectedRoad onto;
    FootwayPoint via[FOOTWAY_LINK_SIZE]; // those between the two ends
    int count;
    int signal_arm; // of a crossing: the index of its arm if that has a signal, or else -1
} FootwayLink;

// It lasts until many others have been asked for.
const Footway *world_footway(World *world, DirectedRoad road);

// Each finds a link from a footway's first point (`end` 0) or its last, to the other end of
// another: round the corner, or over a zebra. A crossing's first two points are the near kerb's
// top and foot, and the next two the far one's foot and top.
bool footway_corner(World *world, DirectedRoad road, int end, FootwayLink *link);
bool footway_crossing(World *world, DirectedRoad road, int end, FootwayLink *link);

// Whether someone can walk straight from one place to another, off the road and nearly level.
bool footway_is_open(World *world, FootwayPoint from, Vec2 to);
