// A puff, a drop or a spark. It has no state, so any moment of it can be drawn.
#pragma once

#include "core/random.h"
#include "draw/frame.h"

typedef struct {
    uint32_t colour;
    double opacity;
    double life;           // seconds
    double radius, growth; // metres, and metres a second
    double gravity;        // m/s²
    double inherited;      // the fraction of the car's velocity that it keeps
    double scatter;        // m/s
    double lift;           // m/s upwards, at most, on top of that
    double streak;         // seconds of its path that it is drawn along, or 0 for a blob
    bool glows;
} ParticleKind;

// Its state at birth, from which its whole flight is computed.
typedef struct {
    const ParticleKind *kind;
    Vec2 position, velocity;
    double ground;        // metres high; it bounces there
    double height, climb; // metres above that, and m/s upwards
    double born;          // seconds
    Vec2 slope;           // of the ground
} Particle;

// Takes a particle with its emitter's velocity, and gives it a random one of its own.
Particle particle_scattered(Particle particle, Random *random);

void particle_draw(Particle particle, Frame *frame, double time);
