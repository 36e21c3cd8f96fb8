// Where birds fly. A flock follows from its place, and a bird's pose from the time.
#pragma once

#include "world/world.h"

#define FLOCK_CELL 150.0  // metres: each square has at most one
#define FLOCK_REACH 190.0 // metres from the middle of its square, within which it stays

typedef enum { BIRD_GULL, BIRD_PIGEON, BIRD_ROOK, BIRD_BUZZARD, BIRD_KIND_COUNT } BirdKind;

// It goes round an oval.
typedef struct {
    BirdKind kind;
    int count;                      // 0 if there is none
    Pose pose;                      // of the middle of the oval
    double half_length, half_width; // metres
    double height, rise;            // metres: the lowest that a bird flies, and from there up
    uint64_t appearance;
} Flock;

typedef struct {
    Pose pose;
    double height; // metres
    double bank;   // radians, to the right
    double beat;   // radians: the phase of its wings
    double effort; // from 0 in a glide to 1
} Bird;

static inline Vec2 flock_cell_centre(Vec2i cell)
{
    return (Vec2){(cell.x + 0.5) * FLOCK_CELL, (cell.z + 0.5) * FLOCK_CELL};
}

Flock flock_in(World *world, Vec2i cell);

Bird flock_bird(const Flock *flock, int number, double time);
