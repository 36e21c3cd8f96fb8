// The endless world of one seed. Each part is a pure function of the seed and its place, made on
// demand and kept in a bounded cache: use a returned pointer before asking for dozens more.
#pragma once

#include "world/meadow.h"

#define WORLD_GENERATOR 1 // rises if a seed's layout ever changes

typedef struct World World;

// A block of a region's town or, with NO_BLOCK, a patch of meadow.
typedef struct {
    Vec2i place; // the region or the patch
    int block;
} ParcelId;

typedef enum {
    GROUND_ROAD,
    GROUND_PAVEMENT, // a kerb above the road, like the lawn
    GROUND_LAWN,
    GROUND_MEADOW,
} Ground;

World *world_new(uint64_t seed);
void world_free(World *world);

// Downtown in the home town, facing north along its main avenue.
Pose world_start(uint64_t seed);

// On the road north, just out of the home town.
Pose world_country_start(uint64_t seed);

// On the line of the start's avenue, behind the crowd of bunnies and robots at the south gate.
Pose world_opening(World *world);

const Town *world_town(World *world, Vec2i region);
const Town *world_town_at(World *world, Vec2 position); // of the region that holds it
const CountryRoad *world_country_road(World *world, Vec2i region, Direction direction);
const Parcel *world_parcel(World *world, ParcelId id);

// Each of these three appends to a list what touches an area.
void world_find_blocks(World *world, Aabb area, ParcelId **list);
void world_find_patches(Aabb area, ParcelId **list);
void world_find_solids(World *world, Aabb area, Solid **list);

// The regions that an area touches, both corners included.
Rect world_regions(Aabb area);

Ground world_ground(World *world, Vec2 position);
