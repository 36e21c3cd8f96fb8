// A world with terrain: one straight road up a hill and over its crest, to a quay by the sea.
#pragma once

#include "core/list.h"
#include "world/world.h"

// The road runs east along z = 0. North of it is a cliff, and south a rolling field.
#define HILLS_FOOT (-300.0) // x
#define HILLS_CREST (-100.0)
#define HILLS_GRADE 0.2
#define HILLS_LOW 2.0 // metres high
#define HILLS_HIGH (HILLS_LOW + HILLS_GRADE * (HILLS_CREST - HILLS_FOOT))
#define HILLS_CLIFF (-40.0) // z of its foot
#define HILLS_CLIFF_HEIGHT 24.0
#define HILLS_SHORE (-520.0) // x; the sea is to the west
#define HILLS_QUAY_HEIGHT 3.0

static const Aabb HILLS_QUAY = {{-600, 60}, {-480, 90}};
static const Aabb HILLS_SHED = {{100, 100}, {130, 130}}; // 3 m high
static const Aabb HILLS_BENCH = {{30, -1}, {31, 1}};     // in the road

static inline double hills_road_height(double x)
{
    return HILLS_LOW + HILLS_GRADE * (clamp(x, HILLS_FOOT, HILLS_CREST) - HILLS_FOOT);
}

static inline TerrainPoint hills_terrain_at(const WorldSource *source, const Tile *tile, Vec2 at)
{
    (void)source, (void)tile;
    double beach = 0.05 * fmin(0, at.x - HILLS_SHORE - HILLS_LOW / 0.05);
    double cliff = HILLS_CLIFF_HEIGHT * clamp((HILLS_CLIFF - at.z) / 8, 0, 1);
    double rolling = 1.5 * sin(at.x / 15) * sin(at.z / 19) * smoothstep(160, 200, at.z);
    double verge = 0.12 * smoothstep(30, 10, fabs(at.z));
    return (TerrainPoint){hills_road_height(at.x) + beach + cliff + rolling - verge, SEA_LEVEL};
}

static inline Vegetation hills_vegetation_at(const WorldSource *source, Vec2 at)
{
    (void)source;
    return (Vegetation){.beach = at.x < HILLS_SHORE + 60};
}

static inline void hills_fill(WorldSource *source, Tile *tile)
{
    static const double KNEES[] = {-450, HILLS_FOOT, HILLS_CREST, 450};
    if (tile->coords.x != 0 || tile->coords.z != 0)
        return;
    Road road = {.to.number = 1, .graded = true, .width = 9, .lane_width = 3.5, .lanes = {1, 1}};
    for (int i = 0; i < 4; i++) {
        arrput(road.points, ((Vec2){KNEES[i], 0}));
        arrput(road.heights, hills_road_height(KNEES[i]));
    }
    arrput(tile->roads, road);
    for (int i = 0; i < 2; i++)
        arrput(tile->junctions,
               ((Junction){
                   .id.number = i, .position = road.points[3 * i], .height = road.heights[3 * i]}));
    arrput(tile->platforms,
           ((Platform){PLATFORM_QUAY, convex_from_aabb(HILLS_QUAY), HILLS_QUAY_HEIGHT}));
    Parcel cell = {.kind = PARCEL_CELL, .base = -100, .max_height = 300};
    ConvexPolygon square = convex_from_aabb(aabb_around((Vec2){0}, source->tile_size / 2));
    for (int i = 0; i < square.count; i++)
        arrput(cell.outline, square.corners[i]);
    arrput(tile->parcels, cell);
}

static inline WorldObject *hills_make_objects(WorldSource *source, const Tile *tile,
                                              const Parcel *parcel)
{
    (void)source, (void)tile, (void)parcel;
    WorldObject *objects = NULL;
    arrput(objects, ((WorldObject){{HILLS_SHED, 3, SOLID_BUILDING, HILLS_HIGH}}));
    arrput(objects, ((WorldObject){{HILLS_BENCH, 0.8, SOLID_BENCH, HILLS_HIGH}}));
    return objects;
}

static inline World *hills_new(void)
{
    static WorldSource source = {.tile_size = 2000,
                                 .start = {{-400, 2}, M_PI / 2},
                                 .fill_tile = hills_fill,
                                 .make_objects = hills_make_objects,
                                 .terrain_at = hills_terrain_at,
                                 .vegetation_at = hills_vegetation_at};
    return world_from_source(&source);
}
