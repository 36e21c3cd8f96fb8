// What a car leaves behind: skid marks, tyre smoke, dust and sparks.
#pragma once

#include "core/random.h"
#include "physics/collision.h"
#include "view/car_draw.h"

#define MAX_MARKS 768
#define MAX_PARTICLES 192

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

// `(Trails){0}` is empty. When it is full the oldest go.
typedef struct {
    Mark marks[MAX_MARKS];
    Particle particles[MAX_PARTICLES];
    size_t marks_made, particles_made;
    struct {
        bool down;
        Vec2 position, across;
    } pens[2]; // where each rear tyre's mark has got to
    Random random;
} Trails;

// Advances one tick, which ends at `time`.
void trails_step(Trails *trails, const Car *car, Footing footing, Impact impact, double time);

void trails_draw(const Trails *trails, Frame *frame, double time);
