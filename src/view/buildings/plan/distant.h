// Small buildings as they look from afar: plain boxes, of which one stands for a whole terrace.
#pragma once

#include "view/buildings/facade.h"
#include "world/model/parcel.h"

// On flat land little shows behind the nearest rows, so blocks are long and bare. A hillside shows
// every house, so they keep their colours and windows, and save faces instead.
typedef enum {
    BLOCKS_DISTANT,
    BLOCKS_REMOTE,
    BLOCKS_WHOLE,  // on terrain, as are the rest
    BLOCKS_FRONTS, // only the walls that face the eye
    BLOCKS_CARDS,  // one wall and one slope of roof, turned to the eye
    BLOCKS_SPECKS, // likewise, and fewer
} BlockLevel;

typedef struct {
    Pose pose;                 // it is longest from side to side
    Vec2 half_size;            // metres
    double area;               // square metres: of the outlines that it stands for
    double base, eaves, ridge; // metres: heights in the world
    bool hipped;
    Facade facade;
    Colour roof;
} DistantBlock;

// Adds a building with a plan to a list, as part of a block that is there already if they make a
// good box together. False if it is too large or odd for a box, and must be meshed as it is.
bool distant_blocks_add(DistantBlock **blocks, BuildingSite site, const WorldObject *object,
                        BlockLevel level);

// Times the range of trim: the smaller it is, the sooner it sinks out of sight.
double distant_block_range(const DistantBlock *block, BlockLevel level);

// In the block's own frame. `eye` is about where in the world it will be seen from.
void distant_block_build(BuildingSite *site, const DistantBlock *block, BlockLevel level, Vec2 eye);
