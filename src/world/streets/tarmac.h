// The tarmac in and round an area, as overlapping convex patches, and searches of it.
#pragma once

#include <stddef.h>

#include "core/geometry/aabb_tree.h"
#include "world/streets/street_plan.h"

#define TARMAC_SAME_LEVEL 0.7 // metres of height within which overlapping roads are one surface

// A straight length of a road, or a triangle that fills a bend or a corner.
typedef struct {
    // Clockwise. A length's are left start, left end, right end and right start.
    StreetPoint corners[4];
    int count;
    int road;    // an index into the tarmac's roads
    Vec2 anchor; // the area that holds this point owns the patch, and all that is made from it

    // For a length.
    Vec2 centre[2];  // its ends, on the centre line
    double along[2]; // metres along the road to each
} TarmacPatch;

// An outer side of a patch, which is on its right. Other patches may cover it.
typedef struct {
    StreetPoint from, to;
    double pavement; // metres wide
    int road;
    Vec2 anchor;
} TarmacEdge;

typedef struct {
    const StreetRoad *roads; // borrowed
    Aabb area;
    TarmacPatch *patches; // a list: the lengths in order along each road, and then the triangles
    TarmacEdge *edges;    // a list
    AabbTree tree;        // of the patches
    int *found;           // scratch
    int work;             // patches that searches have looked at
} Tarmac;

// The part of a line that lies on a patch.
typedef struct {
    Interval part;
    const TarmacPatch *patch;
    double rise; // the most metres by which the patch is above the line
} TarmacHit;

// Adds a triangle that belongs with an edge, unless it is anticlockwise.
void tarmac_fill(Tarmac *tarmac, const TarmacEdge *owner, StreetPoint a, StreetPoint b,
                 StreetPoint c);

// Lets searches find the patches that have been added.
void tarmac_index(Tarmac *tarmac);

void tarmac_free(Tarmac *tarmac);

bool tarmac_owns(const Tarmac *tarmac, Vec2 anchor);

// Whether a point of one of its roads is up on a ramp or a deck, and not on the land.
bool tarmac_is_raised(const Tarmac *tarmac, int road, StreetPoint point);

// Whether its roads are so heaped up that searches have given up, and now find nothing.
bool tarmac_is_crowded(const Tarmac *tarmac);

// Replaces a list with the patches that a line lies on, within so many metres of height, in the
// order in which it enters them.
void tarmac_trace(Tarmac *tarmac, StreetPoint from, StreetPoint to, double within,
                  TarmacHit **hits);

// The point of a length that is a fraction of the way along, and so many metres to the right.
static inline StreetPoint patch_point(const TarmacPatch *patch, double fraction, double right)
{
    Vec2 direction = vec2_unit(vec2_sub(patch->centre[1], patch->centre[0]));
    return (StreetPoint){vec2_add_scaled(vec2_lerp(patch->centre[0], patch->centre[1], fraction),
                                         vec2_right(direction), right),
                         lerp(patch->corners[0].height, patch->corners[1].height, fraction)};
}

// Metres to the right of a length's centre line.
static inline double patch_offset(const TarmacPatch *patch, StreetPoint point)
{
    return vec2_cross(vec2_unit(vec2_sub(patch->centre[1], patch->centre[0])),
                      vec2_sub(point.position, patch->centre[0]));
}

// Where two roads overlap, the paint and the tone of the greater one show. From 0 to 4.
int tarmac_precedence(const Road *road);

// Whether it has a kerb even on a side with no pavement, as beside a central reservation.
static inline bool tarmac_is_kerbed(const Road *road)
{
    bool one_way = road->lanes[0] == 0 || road->lanes[1] == 0;
    return road->roundabout ||
           (one_way && (road->kind == ROAD_STREET || road->kind == ROAD_AVENUE));
}

// A piece of a road with no paint.
TarmacPiece tarmac_bare_piece(const Road *road, const StreetPoint *corners, int count);
