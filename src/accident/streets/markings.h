// The paint on the roads, and where each junction's signs belong.
#pragma once

#include "accident/streets/kerbs.h"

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

typedef struct {
    Stripe *stripes; // each of these is a list, which the caller frees
    Approach *approaches;
} Markings;

// All three are lists. Sorts `spans`.
Markings markings_new(const SampledRoad *roads, JunctionSpan *spans, const SceneSign *signs);
