// What cars leave behind: skid marks, tyre smoke, dust, spray, sparks, and pieces of themselves.
#pragma once

#include "core/random.h"
#include "core/weather.h"
#include "physics/collision.h"
#include "view/effects/fragments.h"

#define MAX_MARKS 1536
#define MAX_PARTICLES 512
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

extern const ParticleKind TYRE_SMOKE, CRASH_SMOKE, SPARK;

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
    size_t mark_count, particle_count;
    FragmentRing wreckage;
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

// For a level that keeps no trails, but works them out from the time.
void skid_mark_draw(const SkidMark *mark, Frame *frame, double time);
