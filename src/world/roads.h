// The one road graph. Streets and country roads meet only at junctions, which are named by place.
#pragma once

#include "world/world.h"

typedef struct {
    Vec2i region;
    Vec2i lines; // within its town
} Junction;

// One way along the road between two junctions.
typedef struct {
    Junction from;
    Direction direction; // in which it leaves, and in which it arrives
} Road;

// The rest of these functions need a road that does.
bool road_exists(World *world, Road road);

bool road_leaves_town(World *world, Road road);
Junction road_end(World *world, Road road);
double road_width(World *world, Road road);

// Metres from the centre line to the middle of the lane next to it.
double road_lane_offset(World *world, Road road);

// Appends its centre line to a list, from one junction's centre to the other's.
void road_points(World *world, Road road, Vec2 **list);

// Appends each road whose tarmac touches an area, once, as driven east or south.
void roads_find(World *world, Aabb area, Road **list);

// The nearest road, taken the way that best suits the pose's heading, and the place in its lane.
Road roads_nearest(World *world, Pose pose, Pose *in_lane);
