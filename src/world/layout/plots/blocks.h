// The faces of a road network. It needs no finished tile and no trigonometry, so a seed may rely on
// it.
#pragma once

#include "world/model/road.h"

// A road with the block on its right.
typedef struct {
    const Road *road;
    bool reversed;
} BlockSide;

typedef struct {
    BlockSide *sides; // a list, in order, with both sides of each dead end
    Vec2 *ring;       // a list: their centre lines, without the dead ends
    double area;      // square metres; not above 0 for the land that lies round a network
} StreetBlock;

// Returns a list. Roads that fail the test are left out, and so cross blocks without cutting them.
StreetBlock *blocks_find(const Road *roads, bool (*bounds_blocks)(const Road *road));
void blocks_free(StreetBlock *blocks);

// A unit vector, where it leaves its first junction.
Vec2 block_side_direction(BlockSide side);

static inline BlockSide block_side_opposite(BlockSide side)
{
    return (BlockSide){side.road, !side.reversed};
}
