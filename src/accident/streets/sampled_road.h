// A road's centre line as a polyline, measured along its length.
#pragma once

#include "accident/scene/scene.h"

#define SCENE_PAVEMENT_WIDTH 2.0 // metres

typedef struct {
    Vec2 position;
    Vec2 right;      // unit length
    double distance; // metres along the road; the first need not be 0
} RoadSample;

// Its tarmac is a band along the samples, with a pavement of SCENE_PAVEMENT_WIDTH on each side.
typedef struct {
    RoadSample *samples; // a list of two or more, as far apart as its bends allow
    double width;        // metres from kerb to kerb
    int lanes;           // each way, or in all if it is one-way
    bool one_way, omits_crossings;
    bool is_roundabout; // a small one-way ring
    const char *name;   // or NULL; a layout has its own copy
    Aabb bounds;        // round its pavements
} SampledRoad;

// With no chord further than `tolerance` metres from the curve. Leaves `bounds` unset, and
// borrows the name.
SampledRoad sampled_road_new(const SceneRoad *road, double tolerance);

// In both directions together. An unmarked road has one in each direction that it allows.
static inline int sampled_road_lane_count(const SampledRoad *road)
{
    return MAX(road->lanes, 1) * (road->one_way ? 1 : 2);
}

// The distance at one end: `direction` is 1 for the far end, and -1 for the start.
double sampled_road_end(const SampledRoad *road, int direction);

// Cuts one end back to a distance, or extends it straight to there.
void sampled_road_set_end(SampledRoad *road, int direction, double distance);

// The first sample of the chord that holds a distance, or of the nearer end's chord.
const RoadSample *sampled_road_chord(const SampledRoad *road, double distance);

// Extrapolates in a straight line beyond either end.
RoadSample sampled_road_at(const SampledRoad *road, double distance);

// The distance along the road that is level with a point, from a guess within a few metres.
double sampled_road_project(const SampledRoad *road, Vec2 point, double guess);

static inline Vec2 sample_forward(RoadSample sample)
{
    return (Vec2){sample.right.z, -sample.right.x};
}

static inline Vec2 sample_beside(RoadSample sample, double right)
{
    return vec2_add_scaled(sample.position, sample.right, right);
}
