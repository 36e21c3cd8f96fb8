// The kinds of litter, and where each piece stands before anything has hit it.
#pragma once

#include "world/world.h"

typedef enum {
    LITTER_CONE,
    LITTER_BIN,
    LITTER_CRATE,
    LITTER_BARREL,
    LITTER_STALL,
    LITTER_BALE,
    LITTER_BUS_STOP, // its sign
    LITTER_KIND_COUNT
} LitterKind;

// Metres. For collision, each kind is round, and tapers evenly.
typedef struct {
    double height, foot_radius, top_radius;
    double centre;     // the height of its centre of mass when it is upright
    double bounciness; // the share of a perfect bounce that it takes from a car
} LitterSpec;

extern const LitterSpec LITTER_SPECS[LITTER_KIND_COUNT];

typedef struct {
    Pose pose;
    double height; // of its centre, in metres above the ground beneath it
    double tumble; // radians that it has toppled forwards
    double ground; // metres high, without any kerb
} LitterPose;

typedef struct {
    LitterKind kind;
    int id;                 // from 1 once it has moved
    size_t number;          // among those of its home
    LitterPose now, before; // after the last tick, and before it
    Aabb home;              // see `litter_home`
    Vec2 slope;             // of the ground beneath it
    bool on_kerb;           // the ground beneath it is a pavement or a lawn
    bool moving;
    Vec2 velocity;            // m/s
    double climb;             // m/s
    double spin, tumble_rate; // radians a second
} LitterPiece;

LitterPose litter_pose_lerp(LitterPose from, LitterPose to, double t);

// The area that a block's or a cell's pieces start in.
Aabb litter_home(const Parcel *parcel);

// Appends a parcel's pieces, which are always the same, and clear of its solids and of the road.
void litter_place(World *world, FeatureId parcel, LitterPiece **pieces);
