// The pieces that break off cars: shards, bumpers and hubcaps.
#pragma once

#include "view/effects/debris.h"
#include "view/effects/particles.h"
#include "view/vehicles/vehicle_draw.h"

#define MAX_FRAGMENTS 72

// A piece of a car.
typedef struct {
    Debris flight;
    Span span;             // of the models' mesh
    vec3s centre, stretch; // of the piece in its model; and its scale
    double turn;           // radians about the upright, which lay its long way along the x axis
    Colour colour;
} Fragment;

// A chip of paint, glass or trim, from a crash at a point that is moving at a velocity. The
// particle gives those, and its ground and time.
Fragment fragment_shard(Particle crash, Colour colour, Random *random);

void fragment_draw(const Fragment *fragment, const DrawContext *context);

// `(FragmentRing){0}` is empty. It is a ring, so the oldest are overwritten.
typedef struct {
    Fragment fragments[MAX_FRAGMENTS];
    size_t count;
} FragmentRing;

// Adds so many shards from a crash, and the parts that a car has lost since its damage was
// `before`.
void fragment_ring_add(FragmentRing *ring, const Vehicle *vehicle, Damage before, Particle crash,
                       int shards, Random *random);

void fragment_ring_draw(const FragmentRing *ring, const DrawContext *context);
