// What the ground is made of, from place to place.
#pragma once

#include "physics/car.h"
#include "world/world.h"

typedef enum {
    GROUND_ROAD,
    GROUND_PAVEMENT, // a kerb above the road, like the lawn
    GROUND_LAWN,
    GROUND_MEADOW,
} Ground;

Ground world_ground(World *world, Vec2 position);

static inline bool ground_is_raised(Ground ground)
{
    return ground == GROUND_PAVEMENT || ground == GROUND_LAWN;
}

// What tyres feel there.
Surface world_surface(World *world, Vec2 position);

// Whether blocks and their streets cover all of an area, so that no meadow shows in it.
bool world_is_built_up(World *world, Aabb area);
