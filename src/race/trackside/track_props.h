// The kinds of prop that stand beside a course, and where along it they should go.
#pragma once

#include "core/geometry/solid.h"
#include "race/track/track_course.h"

typedef enum {
    TRACK_PROP_GANTRY_POST,
    TRACK_PROP_CHEVRON, // on the outside of a bend; `detail` is +1 if it turns right, or else -1
    TRACK_PROP_DISTANCE_BOARD, // before a bend; `detail` is the metres left
    TRACK_PROP_HOARDING,       // `detail` picks the advert, and is the same all along a row
    TRACK_PROP_GRANDSTAND,     // one bay; `detail` is its index in the row
    TRACK_PROP_PIT_GARAGE,     // one garage; likewise
    TRACK_PROP_LAMP,
    TRACK_PROP_TREE,
    TRACK_PROP_BUNNY,
    TRACK_PROP_ROBOT,
    TRACK_PROP_KIND_COUNT,
} TrackPropKind;

typedef struct {
    TrackPropKind kind;
    Pose pose;     // its centre, and the way that it faces
    double height; // metres
    int detail;
    uint64_t appearance; // a seed for its colours
} TrackProp;

// In metres.
typedef struct {
    SolidKind solid;
    double width, depth, height;
    double road_clearance; // at least, from any road's edge to any part of it
    double keep_out;       // no other prop may come within this radius of its centre
} TrackPropSpec;

extern const TrackPropSpec TRACK_PROP_SPECS[TRACK_PROP_KIND_COUNT];

// No solid of a prop reaches further from its centre, in metres.
#define TRACK_PROP_REACH 7.0

Solid track_prop_solid(const TrackProp *prop);

// A list of candidates, the most important first, without trees or the gantry. Some will overlap
// each other or be too near another stretch of road: the caller leaves those out.
TrackProp *track_props_propose(const Course *course, uint64_t seed);
