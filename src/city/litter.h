// Loose things near the car, which fly when it hits them and never slow it. They are no solids, and
// no part of a seed's layout.
#pragma once

#include "city/city.h"
#include "city/litter_pieces.h"
#include "core/random.h"

#define LITTER_RANGE 100.0 // metres from the car within which every piece is present

typedef struct {
    LitterKind kind;
    Vec2 position;
    double speed;   // m/s at which a car met it
    double height;  // metres
    bool by_player; // and it was at rest
} LitterHit;

typedef struct {
    double time; // seconds
    int piece;   // its id
    LitterPose pose;
} LitterSample;

// `(Litter){0}` is ready for use.
typedef struct {
    LitterPiece *pieces;
    LitterHit *hits; // of the last tick
    Aabb *loaded;    // the homes whose pieces are in the list
    Vec2 loaded_at;  // where the car was
    Random random;
    int last_id;
    LitterSample *history; // a list in order of time, of the pieces that have lately moved
} Litter;

void litter_free(Litter *litter);

// Where a piece was at a time in the last few seconds, for a replay.
LitterPose litter_pose_at(const Litter *litter, const LitterPiece *piece, double time);

// Stands every piece near the car in its place.
void litter_reset(Litter *litter, City *city);

// Call after each `city_step`, from the first. When the city restarts, everything is put back.
void litter_step(Litter *litter, City *city);
