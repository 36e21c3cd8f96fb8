#include "city/roadside.h"

#include "core/geometry/polyline.h"

// Metres.
#define FROM_JUNCTION 12.0
#define LEVEL 0.05
#define SAMPLE_STEP 1.0

bool roadside_at(const Road *road, double distance, int side, Roadside *roadside)
{
    if (road->kind == ROAD_MOTORWAY || road->kind == ROAD_SLIP || road->roundabout ||
        fmin(distance, road->length - distance) < FROM_JUNCTION ||
        fabs(road_height_at(road, distance)) > LEVEL)
        return false;
    Pose centre = polyline_pose(road->points, distance);
    Vec2 outwards = vec2_scale(vec2_right(vec2_from_heading(centre.heading)), side ? -1 : 1);
    *roadside = (Roadside){.kerb = vec2_add_scaled(centre.position, outwards, road->width / 2),
                           .facing = vec2_scale(outwards, -1),
                           .pavement = road->pavements[side]};
    return true;
}

bool roadside_is_level(World *world, Roadside roadside, double depth)
{
    int steps = (int)ceil(depth / SAMPLE_STEP);
    for (int i = 1; i <= steps; i++) {
        Vec2 point = vec2_add_scaled(roadside.kerb, roadside.facing, -depth * i / steps);
        Ground ground = ground_at(world, point, INFINITY);
        if (fabs(ground.height) > LEVEL || ground.material == GROUND_WATER ||
            ground.material == GROUND_ROAD)
            return false;
    }
    return true;
}
