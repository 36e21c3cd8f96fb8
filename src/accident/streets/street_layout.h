// A scene's streets as plain geometry. Draw it in three layers, each over the last: the pavement of
// every road and corner, the tarmac of every road and corner, and the stripes.
#pragma once

#include "accident/scene/scene.h"

#define FOOTWAY_WIDTH 2.0 // metres
#define KERB_POINTS 13

typedef struct {
    Vec2 position;
    Vec2 right;      // unit length
    double distance; // metres along the road; the first need not be 0
} RoadSample;

// Its tarmac is a band along the samples, and its pavement a band wider by one on each side.
typedef struct {
    RoadSample *samples; // a list of two or more, as far apart as its bends allow
    double width;        // metres from kerb to kerb
    int lanes;           // each way
    Aabb bounds;         // round its pavements
} SampledRoad;

// Joins two arms of a junction. Its tarmac is a fan of triangles from `hub` to `kerb`, and its
// pavement a fan to `back`. Both run clockwise round the hub, as seen on a map.
typedef struct {
    Vec2 hub;
    Vec2 kerb[KERB_POINTS], back[KERB_POINTS];
    Aabb bounds;
} KerbCorner;

// The centre line is yellow, and the rest are white.
typedef enum { STRIPE_CENTRE, STRIPE_LANE, STRIPE_ZEBRA, STRIPE_STOP } StripeKind;

// A rectangle of paint.
typedef struct {
    Vec2 from, to; // the middles of its ends
    double width;  // metres
    StripeKind kind;
} Stripe;

// Where a sign for one arm of a junction belongs, in the terms of a `SceneSign`.
typedef struct {
    Pose pose;
    double stop_line_length;
} Approach;

// `(StreetLayout){0}` is empty, and safe to free.
typedef struct {
    SampledRoad *roads; // each of these is a list; the roads are in the scene's order
    KerbCorner *corners;
    Stripe *stripes;
    Approach *approaches;
} StreetLayout;

// Copies what it needs. In a scene far denser or longer than any town, some junctions are left as
// plain overlaps and some roads unpainted, so that time and memory stay bounded.
StreetLayout street_layout_new(const Scene *scene);
void street_layout_free(StreetLayout *layout);

// The nearest within `reach` metres, or NULL.
const Approach *street_layout_nearest_approach(const StreetLayout *layout, Vec2 point,
                                               double reach);

// The nearest point on the middle of any lane, heading as its traffic does. False if there is none
// within `reach` metres. An unmarked road has one lane each way.
bool street_layout_nearest_lane(const StreetLayout *layout, Vec2 point, double reach, Pose *lane);
