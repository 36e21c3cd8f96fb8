// The ground: its height, slope and material, from place to place. A deck and the road under it are
// both ground.
#pragma once

#include "physics/car.h"
#include "world/world.h"

#define GROUND_STEP 0.8 // metres above an asker that ground may be, and still be under it

typedef enum {
    GROUND_ROAD,
    GROUND_PAVEMENT, // and any other paving
    GROUND_LAWN,
    GROUND_MEADOW,
    GROUND_DIRT, // gravel, or the bed of a dry lake
    GROUND_SAND,
    GROUND_WATER,
} GroundMaterial;

typedef struct {
    GroundMaterial material;
    bool is_unpaved; // of a road
    double height;   // metres, without the kerb, so that it is continuous wherever a car can drive
    Vec2 slope;      // metres up for each along x, and along z
    double kerb;     // metres by which the surface stands above `height`
    double ceiling;  // metres: the height of the underside of whatever road is above, or INFINITY
    double depth;    // metres of water under `height`; INFINITY in a flat world's
} Ground;

// The ground under something that is `from` metres high. From -INFINITY it is the lowest, and from
// INFINITY the highest.
Ground ground_at(World *world, Vec2 position, double from);

// The height of what is seen.
static inline double ground_top(Ground ground)
{
    return ground.height + ground.kerb;
}

// What tyres feel.
static inline Surface ground_surface(Ground ground)
{
    static const Surface SURFACES[] = {
        [GROUND_ROAD] = SURFACE_ROAD,  [GROUND_PAVEMENT] = SURFACE_ROAD,
        [GROUND_LAWN] = SURFACE_GRASS, [GROUND_MEADOW] = SURFACE_GRASS,
        [GROUND_SAND] = SURFACE_SAND,  [GROUND_WATER] = SURFACE_WATER,
        [GROUND_DIRT] = SURFACE_DIRT,
    };
    return ground.is_unpaved ? SURFACE_DIRT : SURFACES[ground.material];
}

// The material of the lowest ground.
static inline GroundMaterial world_ground(World *world, Vec2 position)
{
    return ground_at(world, position, -INFINITY).material;
}

// Appends the platforms that touch an area to a list, as solids that end `below` metres under their
// tops. A sloping one is as high as it is nearest to the middle of the area.
void ground_find_platforms(World *world, Aabb area, double below, Solid **list);

// Whether blocks and their streets cover all of an area, so that no meadow shows in it.
bool world_is_built_up(World *world, Aabb area);
