// What cars leave behind: skid marks, tyre smoke, dust and sparks.
#pragma once

#include "core/random.h"
#include "physics/collision.h"
#include "view/vehicles/car_draw.h"

#define MAX_MARKS 1536
#define MAX_PARTICLES 256
#define SKID_HALF_WIDTH 0.17 // metres

typedef struct {
    Vec2 ends[2], across[2];
    double height, strength, born;
    bool on_grass;
} SkidMark;

// Its whole flight follows from its birth.
typedef struct {
    const struct ParticleKind *kind;
    Vec2 position, velocity;
    double height, climb, born;
} Particle;

extern const struct ParticleKind TYRE_SMOKE, CRASH_SMOKE, SPARK;

typedef struct {
    bool down;
    Vec2 position, across;
} Pen;

// Where the marks of one car's rear tyres have got to. `(SkidEmitter){0}` has made none.
typedef struct {
    Pen left, right;
} SkidEmitter;

// `(Trails){0}` is empty. When it is full the oldest go.
typedef struct {
    SkidMark marks[MAX_MARKS];
    Particle particles[MAX_PARTICLES];
    size_t marks_made, particles_made;
    Random random;
} Trails;

void trails_clear(Trails *trails);

// Adds what a car leaves in one tick, which ends at `time`.
void trails_step(Trails *trails, SkidEmitter *skid_emitter, const Vehicle *vehicle, Impact impact,
                 double time);

void trails_draw(const Trails *trails, Frame *frame, double time);

// Takes one with the velocity of what threw it, and sends it its own way.
Particle particle_scattered(Particle particle, Random *random);

// For a level that keeps no trails, but works them out from the time.
void skid_mark_draw(const SkidMark *mark, Frame *frame, double time);
void particle_draw(Particle particle, Frame *frame, double time);
