// The strips of even ground on which a tile's roads and junctions lie.
#pragma once

#include "world/model/tile.h"

// Metres.
#define BENCH_SINK 0.05                        // of the ground below a surface that is flat
#define LATTICE_REACH (TERRAIN_STEP * M_SQRT2) // from a point to the corners of its triangle

// A straight strip of ground that is level from side to side: a piece of road, or of a junction.
typedef struct {
    Vec2 start, direction;
    float length, heights[2]; // metres; at its start and its end
    float half_widths[2];     // metres, to its right and its left
    float mitres[2];          // metres by which each end moves back for each to the right
    float pad;                // metres beside it within which a point of the lattice affects it
    bool is_town;
    bool is_junction;
    bool is_round;  // a turning circle, which has no length
    bool is_bridge; // and so it only cuts
} Bench;

// Returns a list. The tile's junctions must be sorted.
Bench *benches_new(const Tile *tile);
