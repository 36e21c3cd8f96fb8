// What cars leave behind: skid marks, tyre smoke, dust and sparks.
#pragma once

#include "core/random.h"
#include "physics/collision.h"
#include "view/car_draw.h"

#define MAX_MARKS 1536
#define MAX_PARTICLES 256

typedef struct {
    Vec2 ends[2], across[2];
    double height, strength, born;
    bool on_grass;
} Mark;

// Its whole flight follows from its birth.
typedef struct {
    const struct ParticleKind *kind;
    Vec2 position, velocity;
    double height, climb, born;
} Particle;

typedef struct {
    bool down;
    Vec2 position, across;
} Pen;

// Where the marks of one car's rear tyres have got to. `(Pens){0}` has made none.
typedef struct {
    Pen left, right;
} Pens;

// `(Trails){0}` is empty. When it is full the oldest go.
typedef struct {
    Mark marks[MAX_MARKS];
    Particle particles[MAX_PARTICLES];
    size_t marks_made, particles_made;
    Random random;
} Trails;

// Adds what a car leaves in one tick, which ends at `time`.
void trails_step(Trails *trails, Pens *pens, const Car *car, Footing footing, Impact impact,
                 double time);

void trails_draw(const Trails *trails, Frame *frame, double time);
