// Places beside a road, for whatever stands by the kerb.
#pragma once

#include "core/cache.h"
#include "world/ground.h"
#include "world/model/stream.h"

typedef struct {
    Vec2 kerb;       // on the edge of the tarmac
    Vec2 facing;     // towards the road; unit length
    double pavement; // metres wide, or 0
    double height;   // metres
} Roadside;

// So many metres along a road, on the right of its points (side 0) or the left. False where nobody
// would stand: by a motorway, a roundabout, a junction or a road that is off the ground.
bool roadside_at(const Road *road, double distance, int side, Roadside *roadside);

// Whether all the ground from the kerb to so many metres behind it is dry, nearly level, open to
// the sky, and no road's.
bool roadside_is_level(World *world, Roadside roadside, double depth);

// Appends both ways along every road that may have a pavement in an area to a list.
void world_find_roadsides(World *world, Aabb area, DirectedRoad **list);

// A stream of its own for one way along a road.
Random roadside_random(const World *world, DirectedRoad road, Stream stream);

static inline CacheKey roadside_key(DirectedRoad road)
{
    return (CacheKey){road.id.tile.x, road.id.tile.z, 2 * road.id.number + road.reversed};
}
