// Small buildings as they look from afar: plain boxes, of which one stands for a whole terrace.
#pragma once

#include "view/buildings/site.h"
#include "world/model/parcel.h"

typedef struct {
    Pose pose;                 // it is longest from side to side
    Vec2 half_size;            // metres
    double area;               // square metres: of the outlines that it stands for
    double base, eaves, ridge; // metres: heights in the world
    Colour wall, roof;
} DistantBlock;

// Adds a building with a plan to a list, as part of a block that is there already if they make a
// good box together. False if it is too large or odd for a box, and must be meshed as it is.
// If it is `remote`, the box may fit less well.
bool distant_blocks_add(DistantBlock **blocks, BuildingSite site, const WorldObject *object,
                        bool remote);

// Times the range of trim: the smaller it is, the sooner it sinks out of sight.
double distant_block_range(const DistantBlock *block);

// In the block's own frame.
void distant_block_build(BuildingSite *site, const DistantBlock *block);
