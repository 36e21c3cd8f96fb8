// A small world with terrain: a ridge that runs east and west, the sea to its south, and a field,
// a lake and a river to its north.
#pragma once

#include "core/list.h"
#include "world/terrain.h"

#define RIDGE_Z 400.0
#define RIDGE_HEIGHT 120.0
#define RIDGE_SHORE_Z 900.0
#define RIDGE_PLAIN 20.0 // metres: the height of the ground to its north, but for bumps
#define RIDGE_WATER 17.0 // metres: the level of the lake and of the river
#define RIDGE_LAKE ((Vec2){-300, -300})
#define RIDGE_RIVER_X 333.0 // from z = -900 to -100

// Clockwise, with a notch.
static const Vec2 RIDGE_FIELD[] = {{9, 7}, {110, 21}, {70, 60}, {101, 113}, {15, 95}};

static inline TerrainPoint ridge_terrain_at(const WorldSource *source, const Tile *tile, Vec2 at)
{
    (void)source;
    double height = RIDGE_PLAIN + sin(at.x / 23) * cos(at.z / 31) +
                    (RIDGE_HEIGHT - RIDGE_PLAIN) * smoothstep(200, 0, fabs(at.z - RIDGE_Z));
    height = lerp(height, -RIDGE_PLAIN, smoothstep(RIDGE_SHORE_Z - 100, RIDGE_SHORE_Z + 100, at.z));
    if (!tile || at.z > -100)
        return (TerrainPoint){height, SEA_LEVEL};
    double dip = fmax(smoothstep(150, 60, vec2_distance(at, RIDGE_LAKE)),
                      at.z > -900 ? smoothstep(9, 3, fabs(at.x - RIDGE_RIVER_X)) : 0);
    return (TerrainPoint){height - 6 * dip, dip > 0 ? RIDGE_WATER : SEA_LEVEL};
}

static inline Vegetation ridge_vegetation_at(const WorldSource *source, Vec2 position)
{
    (void)source;
    (void)position;
    return (Vegetation){.dryness = 0.5, .beach = 1};
}

static inline void ridge_fill(WorldSource *source, Tile *tile)
{
    (void)source;
    if (tile->coords.x != 0 || tile->coords.z != 0)
        return;
    Parcel cell = {.kind = PARCEL_CELL};
    CoverArea field = {COVER_CROPS};
    ConvexPolygon square = convex_from_aabb((Aabb){{0, 0}, {128, 128}});
    for (int i = 0; i < square.count; i++)
        arrput(cell.outline, square.corners[i]);
    for (size_t i = 0; i < sizeof RIDGE_FIELD / sizeof *RIDGE_FIELD; i++)
        arrput(field.polygon.outline, RIDGE_FIELD[i]);
    arrput(cell.areas, field);
    arrput(tile->parcels, cell);

    River river = {0};
    for (int z = -900; z <= -100; z += 20)
        arrput(river.points, ((RiverPoint){{RIDGE_RIVER_X, z}, RIDGE_WATER, 6}));
    arrput(tile->rivers, river);
}

static inline World *ridge_new(void)
{
    static WorldSource source = {.tile_size = 4096,
                                 .fill_tile = ridge_fill,
                                 .has_sea = true,
                                 .terrain_at = ridge_terrain_at,
                                 .vegetation_at = ridge_vegetation_at};
    return world_from_source(&source);
}
