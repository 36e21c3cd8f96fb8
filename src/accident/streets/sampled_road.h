// A road's centre line, measured along its length.
#pragma once

#include "accident/streets/street_layout.h"

// With no chord further than `tolerance` metres from the curve. Leaves `bounds` unset.
SampledRoad sampled_road_new(const SceneRoad *road, double tolerance);

// `way` is 1 for its far end, and -1 for its start.
double sampled_road_end(const SampledRoad *road, int way);

// Cuts one end back to a distance, or runs it straight on to there.
void sampled_road_end_at(SampledRoad *road, int way, double distance);

// The first sample of the chord that holds a distance, or of the nearer end's chord.
const RoadSample *sampled_road_chord(const SampledRoad *road, double distance);

// It runs straight on beyond its ends.
RoadSample sampled_road_at(const SampledRoad *road, double distance);

// The distance abreast of a point, starting from a guess that is within a few metres.
double sampled_road_abreast(const SampledRoad *road, Vec2 point, double guess);

static inline Vec2 sample_forward(RoadSample sample)
{
    return (Vec2){sample.right.z, -sample.right.x};
}

static inline Vec2 sample_beside(RoadSample sample, double right)
{
    return vec2_add_scaled(sample.position, sample.right, right);
}
