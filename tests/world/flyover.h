// A town of cells in which one road crosses another on a bridge, with a slip road and a pond.
#pragma once

#include "core/list.h"
#include "world/world.h"

#define FLYOVER_HEIGHT 6.0 // metres
#define FLYOVER_EDGE 6.5   // metres from the high road's centre line to its parapets

static const Vec2 FLYOVER_POND = {150, 150};

// Each point is x, z and a height. Of the segments, `bridge.first` up to `bridge.last` are bridged.
static inline void flyover_add_road(Tile *tile, int from, int to, const double (*points)[3],
                                    int count, BridgeSpan bridge)
{
    Road road = {.id.number = (int)arrlen(tile->roads),
                 .from.number = from,
                 .to.number = to,
                 .width = 9,
                 .lane_width = 3.5,
                 .lanes = {1, 1},
                 .pavements = {2, 2}};
    for (int i = 0; i < count; i++) {
        arrput(road.points, ((Vec2){points[i][0], points[i][1]}));
        arrput(road.heights, points[i][2]);
    }
    if (bridge.last > 0)
        arrput(road.bridges, bridge);
    arrput(tile->roads, road);
}

static inline void flyover_add_cell(Tile *tile, Vec2 centre)
{
    Parcel cell = {.id.number = (int)arrlen(tile->parcels), .kind = PARCEL_CELL};
    CoverArea pond = {.cover = COVER_WATER};
    ConvexPolygon square = convex_from_aabb(aabb_around(centre, 50));
    for (int i = 0; i < square.count; i++) {
        arrput(cell.outline, square.corners[i]);
        if (vec2_distance(centre, FLYOVER_POND) == 0)
            arrput(pond.polygon.outline, square.corners[i]);
    }
    if (pond.polygon.outline)
        arrput(cell.areas, pond);
    arrput(tile->parcels, cell);
}

// The high road runs east along z = 0, and the low one south along x = 0. The slip road leaves the
// high one at x = 60, and curves down to the north-east.
static inline void flyover_fill(WorldSource *source, Tile *tile)
{
    static const double JUNCTIONS[][3] = {{-250, 0, 0}, {60, 0, 6},  {250, 0, 0},
                                          {0, -200, 0}, {0, 200, 0}, {170, -150, 0}};
    static const double WEST[][3] = {{-250, 0, 0}, {-150, 0, 0}, {-50, 0, 6}, {60, 0, 6}};
    static const double EAST[][3] = {{60, 0, 6}, {80, 0, 6}, {180, 0, 0}, {250, 0, 0}};
    static const double LOW[][3] = {{0, -200, 0}, {0, 200, 0}};
    static const double SLIP[][3] = {{60, 0, 6},    {78, -16, 6},  {105, -34, 4.5},
                                     {130, -60, 2}, {150, -95, 0}, {170, -150, 0}};
    (void)source;
    if (tile->coords.x != 0 || tile->coords.z != 0)
        return;
    for (int i = 0; i < 6; i++)
        arrput(tile->junctions, ((Junction){.id.number = i,
                                            .position = {JUNCTIONS[i][0], JUNCTIONS[i][1]},
                                            .height = JUNCTIONS[i][2]}));
    flyover_add_road(tile, 0, 1, WEST, 4, (BridgeSpan){2, 3});
    flyover_add_road(tile, 1, 2, EAST, 4, (BridgeSpan){0, 1});
    flyover_add_road(tile, 3, 4, LOW, 2, (BridgeSpan){0});
    flyover_add_road(tile, 1, 5, SLIP, 6, (BridgeSpan){0, 1});
    for (int x = -250; x <= 250; x += 100)
        for (int z = -250; z <= 250; z += 100)
            flyover_add_cell(tile, (Vec2){x, z});
}

// It starts at the west end of the high road, facing east.
static inline World *flyover_new(void)
{
    static WorldSource source = {
        .tile_size = 1000, .start = {{-200, 2}, M_PI / 2}, .fill_tile = flyover_fill};
    return world_from_source(&source);
}
