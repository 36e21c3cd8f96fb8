// A scene's streets: its roads as they are edited, and the geometry that the city's streets have.
#pragma once

#include "accident/streets/sampled_road.h"
#include "core/cache.h"
#include "world/model/tile.h"
#include "world/streets/stripes.h"

// Where a sign for one arm of a junction belongs, in the terms of a `SceneSign`. It is on the side
// that traffic keeps to.
typedef struct {
    Pose pose;
    double stop_line_length;
} Approach;

// `(StreetLayout){0}` is empty, and safe to free.
typedef struct {
    SampledRoad *roads;   // each of these is a list; the roads are in the scene's order
    GroundPatch *patches; // in the order of their kinds
    Approach *approaches;
    TarmacPiece *stop_lines; // those of the signs
    TarmacPiece *symbols;    // arrows, and the rest of road_symbols.h
    Tile graph;              // the roads again, cut at their junctions
    int *sources;            // for each road of the graph, its index in `roads`
    bool keeps_left;
    GStringChunk *names; // holds those of the roads
    Cache *squares;
} StreetLayout;

// A square of the streets for a flat drawing, in the order of painting. Each pointer is a list.
typedef struct {
    Aabb bounds;
    ConvexPolygon *pavements; // each starts with its two corners on the kerb
    ConvexPolygon *tarmac;
    PaintStripe *stripes;
} StreetSquare;

// Copies what it needs. In a scene far denser or longer than any town, some junctions are left as
// plain overlaps, so that time and memory stay bounded.
StreetLayout street_layout_new(const Scene *scene);
void street_layout_free(StreetLayout *layout);

// 1 if traffic keeps to the right, and -1 if to the left.
static inline int street_layout_side(const StreetLayout *layout)
{
    return layout->keeps_left ? -1 : 1;
}

// The caller frees it.
StreetPlan street_layout_plan(const StreetLayout *layout, Aabb area, StreetDetail detail);

#define STREET_SQUARES_SIDE 3000.0 // metres: the largest area that may be asked for

// Returns a list of those that show in an area. They last until the next call.
const StreetSquare **street_layout_squares(const StreetLayout *layout, Aabb area);

static inline Aabb patch_bounds(const GroundPatch *patch)
{
    return points_bounds(patch->outline.corners, patch->outline.count);
}

// The nearest approach within `range` metres, or NULL.
const Approach *street_layout_nearest_approach(const StreetLayout *layout, Vec2 point,
                                               double range);

// Whether a point is between the kerbs of any road, and not past its ends.
bool street_layout_is_on_road(const StreetLayout *layout, Vec2 point);

// The index of the roundabout whose tarmac a point is on, or SCENE_NONE. It outranks its arms
// there.
int street_layout_roundabout_at(const StreetLayout *layout, Vec2 point);

// The nearest point on the middle of any lane, heading as its traffic does. False if there is none
// within `range` metres. An unmarked road has one lane each way.
bool street_layout_nearest_lane(const StreetLayout *layout, Vec2 point, double range, Pose *lane);
