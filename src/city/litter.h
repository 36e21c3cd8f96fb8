// Loose things near the car, which fly when it hits them and never slow it. They are no solids, and
// no part of a seed's layout.
#pragma once

#include "city/city.h"
#include "core/random.h"

#define LITTER_RANGE 100.0 // metres from the car within which every piece is present

typedef enum { LITTER_CONE, LITTER_BIN, LITTER_CRATE, LITTER_BARREL, LITTER_KIND_COUNT } LitterKind;

// Metres. To the rules, each kind is round, and tapers evenly.
typedef struct {
    double height, foot_radius, top_radius;
    double centre;     // the height of its centre of mass when it is upright
    double liveliness; // the share of a perfect bounce that it takes from a car
} LitterSpec;

extern const LitterSpec LITTER_SPECS[LITTER_KIND_COUNT];

typedef struct {
    Pose pose;
    double height; // of its centre, in metres above the ground beneath it
    double tumble; // radians that it has toppled forwards
} Attitude;

typedef struct {
    LitterKind kind;
    Attitude now, before; // after the last tick, and before it
    Aabb home;            // the block that it came with
    bool on_kerb;         // the ground beneath it is a pavement or a lawn
    bool moving;
    Vec2 velocity;            // m/s
    double climb;             // m/s
    double spin, tumble_rate; // radians a second
} LitterPiece;

typedef struct {
    LitterKind kind;
    Vec2 position;
    double speed; // m/s at which a car met it
} LitterHit;

// `(Litter){0}` is ready for use.
typedef struct {
    LitterPiece *pieces;
    LitterHit *hits; // of the last tick
    Aabb *stocked;   // the blocks whose pieces are in the list
    Vec2 stocked_at; // where the car was
    Pose start;
    Random random;
} Litter;

void litter_free(Litter *litter);

// Call after each `city_step`, from the first. When the city restarts, everything is put back.
void litter_step(Litter *litter, City *city);
