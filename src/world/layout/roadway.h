// The ground that roads take up, indexed for whatever has to keep clear of them.
#pragma once

#include "world/model/tile.h"

// All that is within `radius` of a short segment: a stretch of road, or a corner of a junction.
typedef struct {
    Vec2 from, to;
    double radius; // metres
    double verge;  // metres of that which are a shoulder, or a raised road's pavement and parapet
    double low, high;    // metres: the least and greatest height of its surface
    bool falls;          // towards `to`
    double pavements[2]; // metres wide, to its right and to its left
    RoadKind kind;
    bool is_corner;
} RoadStrip;

typedef struct {
    RoadStrip *strips; // a list, in which those of one road follow each other
    AabbTree tree;
} Roadway;

// Metres from a point to the nearest road. Both stop at the reach that was asked for.
typedef struct {
    double tarmac, pavement;
    Vec2 nearest;  // on that road's centre line
    double height; // metres, there
} RoadGap;

// Of the roads that come near an area.
Roadway roadway_new(const Tile *tile, Aabb area);
void roadway_free(Roadway *roadway);

// Replaces the list `found` with the indices of the strips that may touch a box.
void roadway_find(const Roadway *roadway, Aabb box, int **found);

RoadGap roadway_gap(const Roadway *roadway, Vec2 point, double reach);

// Whether a post on a raised road keeps so many metres from all the tarmac that it could obstruct.
bool roadway_clears_post(const Roadway *roadway, Vec2 point, double base, double margin);

static inline Vec2 road_strip_nearest(const RoadStrip *strip, Vec2 point)
{
    return vec2_lerp(strip->from, strip->to, segment_nearest(strip->from, strip->to, point));
}
