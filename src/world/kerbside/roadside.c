#include "world/kerbside/roadside.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/road_surface.h"
#include "world/terrain.h"

// Metres.
#define FROM_JUNCTION 12.0
#define LEVEL 0.05
#define SAMPLE_STEP 1.0
#define WIDEST_PAVEMENT 6.0

#define GENTLE_BANK 0.2 // the slope that still counts as level, in a world that has hills

bool roadside_at(const Road *road, double distance, int side, Roadside *roadside)
{
    if (road_is_fast(road) || road->roundabout ||
        fmin(distance, road->length - distance) < FROM_JUNCTION)
        return false;
    Pose centre = polyline_pose(road->points, distance);
    double height = road_height_at(road, distance);
    if (road->graded ? road_is_bridge(road, road_surface_at(road, centre.position).segment)
                     : fabs(height) > LEVEL)
        return false;
    Vec2 outwards = vec2_scale(vec2_right(vec2_from_heading(centre.heading)), side ? -1 : 1);
    *roadside = (Roadside){.kerb = vec2_add_scaled(centre.position, outwards, road->width / 2),
                           .facing = vec2_scale(outwards, -1),
                           .pavement = road->pavements[side],
                           .height = road->graded ? height : 0};
    return true;
}

bool roadside_is_level(World *world, Roadside roadside, double depth)
{
    int steps = (int)ceil(depth / SAMPLE_STEP);
    for (int i = 1; i <= steps; i++) {
        double behind = depth * i / steps;
        Ground ground =
            ground_at(world, vec2_add_scaled(roadside.kerb, roadside.facing, -behind), INFINITY);
        double allowed = LEVEL + (world_has_terrain(world) ? GENTLE_BANK * behind : 0);
        if (fabs(ground.height - roadside.height) > allowed || ground.material == GROUND_WATER ||
            ground.material == GROUND_ROAD)
            return false;
    }
    return true;
}

void world_find_roadsides(World *world, Aabb area, DirectedRoad **list)
{
    FeatureId *ids = NULL;
    world_find_roads(world, aabb_grow(area, WIDEST_PAVEMENT), &ids);
    list_each (id, ids) {
        arrput(*list, ((DirectedRoad){*id, false}));
        arrput(*list, ((DirectedRoad){*id, true}));
    }
    arrfree(ids);
}

Random roadside_random(const World *world, DirectedRoad road, Stream stream)
{
    return random_at(world_source(world)->seed, stream, (int64_t)feature_id_key(road.id),
                     road.reversed);
}
