// What cars leave behind: skid marks, tyre smoke, dust, spray, sparks, and pieces of themselves.
#pragma once

#include "core/random.h"
#include "core/weather.h"
#include "physics/collision.h"
#include "view/effects/debris.h"
#include "view/vehicles/vehicle_draw.h"

#define MAX_MARKS 1536
#define MAX_PARTICLES 512
#define MAX_FRAGMENTS 72
#define SKID_HALF_WIDTH 0.17 // metres

// One segment of a skid mark.
typedef struct {
    Vec2 ends[2];
    Vec2 across[2];    // from each end to its right edge
    double heights[2]; // of the ground at each end, in metres
    double strength;   // 0 to 1
    double born;       // seconds
    Vec2 slope;        // of the ground
    Surface surface;
    bool in_snow;
} SkidMark;

// Its state at birth, from which its whole flight is computed.
typedef struct {
    const struct ParticleKind *kind;
    Vec2 position, velocity;
    double ground;        // metres high; it bounces there
    double height, climb; // metres above that, and m/s upwards
    double born;          // seconds
    Vec2 slope;           // of the ground
} Particle;

extern const struct ParticleKind TYRE_SMOKE, CRASH_SMOKE, SPARK;

// A piece of a car.
typedef struct {
    Debris flight;
    Span span;             // of the models' mesh
    vec3s centre, stretch; // of the piece in its model; and its scale
    double turn;           // radians about the upright, which lay its long way along the x axis
    Colour colour;
} Fragment;

// The end of one tyre's latest mark.
typedef struct {
    bool marking;
    Vec2 position, across;
    double height;
} SkidTip;

// What the trails know of one car. `(TrailEmitter){0}` has left nothing.
typedef struct {
    SkidTip left, right;
    Damage damage; // as of the last tick
    bool has_begun;
} TrailEmitter;

// `(Trails){0}` is empty. The arrays are rings, so the oldest are overwritten.
typedef struct {
    SkidMark marks[MAX_MARKS];
    Particle particles[MAX_PARTICLES];
    Fragment fragments[MAX_FRAGMENTS];
    size_t mark_count, particle_count, fragment_count;
    Random random;
    Weather weather; // for the level to set before it adds to them
} Trails;

void trails_clear(Trails *trails);

// Adds what a car leaves in one tick, which ends at `time`.
void trails_step(Trails *trails, TrailEmitter *emitter, const Vehicle *vehicle, Impact impact,
                 double time);

// The spray of a car that has just gone into water whose surface is so high, at so many m/s.
void trails_splash(Trails *trails, const Car *car, double level, double speed, double time);

void trails_draw(const Trails *trails, const DrawContext *context);

// Takes a particle with its emitter's velocity, and gives it a random one of its own.
Particle particle_scattered(Particle particle, Random *random);

// A chip of paint, glass or trim, from a crash at a point that is moving at a velocity. The
// particle gives those, and its ground and time.
Fragment fragment_shard(Particle crash, Colour colour, Random *random);

// For a level that keeps no trails, but works them out from the time.
void skid_mark_draw(const SkidMark *mark, Frame *frame, double time);
void particle_draw(Particle particle, Frame *frame, double time);
void fragment_draw(const Fragment *fragment, const DrawContext *context);
