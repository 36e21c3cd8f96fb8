// A world that no generator made: a triangle with a diagonal side, and three roads off one corner.
#pragma once

#include "core/list.h"
#include "world/world.h"

enum { WEST_CORNER, FIVE_WAYS, SOUTH_CORNER, DEAD_END, LANE_END, NO_ENTRY, HAMLET_JUNCTIONS };
enum { DIAGONAL = 2, CLOSE = 3, ONE_WAY = 5, HAMLET_ROADS };

static const Vec2 HAMLET[HAMLET_JUNCTIONS] = {{-200, 0},  {0, 0},    {0, 150},
                                              {90, -120}, {140, 60}, {-80, -110}};

static inline void hamlet_fill(WorldSource *source, Tile *tile)
{
    static const int ENDS[HAMLET_ROADS][2] = {
        {WEST_CORNER, FIVE_WAYS}, {FIVE_WAYS, SOUTH_CORNER}, {SOUTH_CORNER, WEST_CORNER},
        {FIVE_WAYS, DEAD_END},    {FIVE_WAYS, LANE_END},     {NO_ENTRY, FIVE_WAYS}};
    (void)source;
    if (tile->coords.x != 0 || tile->coords.z != 0)
        return;
    for (int i = 0; i < HAMLET_JUNCTIONS; i++)
        arrput(tile->junctions, ((Junction){.id.number = i, .position = HAMLET[i]}));
    for (int i = 0; i < HAMLET_ROADS; i++) {
        Road road = {.id.number = i,
                     .from.number = ENDS[i][0],
                     .to.number = ENDS[i][1],
                     .width = 9,
                     .lane_width = 3.5,
                     .lanes = {1, i != ONE_WAY}};
        arrput(road.points, HAMLET[ENDS[i][0]]);
        arrput(road.points, HAMLET[ENDS[i][1]]);
        arrput(tile->roads, road);
    }
}

// It starts on the diagonal, facing the west corner.
static inline World *hamlet_new(void)
{
    static WorldSource source = {
        .tile_size = 1000, .start = {{-79, 89}, -0.927}, .fill_tile = hamlet_fill};
    return world_from_source(&source);
}
