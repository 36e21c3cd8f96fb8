#include "city/shore.h"

#include "world/ground.h"
#include "world/terrain.h"

#define BEARINGS 8
#define EARSHOT 170.0    // metres
#define OPEN_WATER 250.0 // metres across

static const double RANGES[] = {15, 45, 85, 135}; // metres

// A flat world does not tell its sea from its rivers, so any water that is wide enough has waves.
static bool has_waves(World *world, Vec2 place, Vec2 outwards)
{
    if (world_has_terrain(world))
        return terrain_is_wet(world_landform_at(world, place));
    Pose out = {place, vec2_heading(outwards)};
    return world_ground(world, place) == GROUND_WATER &&
           world_ground(world, pose_point(out, OPEN_WATER, 0)) == GROUND_WATER &&
           world_ground(world, pose_point(out, OPEN_WATER, OPEN_WATER / 2)) == GROUND_WATER &&
           world_ground(world, pose_point(out, OPEN_WATER, -OPEN_WATER / 2)) == GROUND_WATER;
}

Vec2 shore_surf(World *world, const Car *car)
{
    Vec2 towards = {0};
    double loudest = 0;
    for (int i = 0; i < BEARINGS; i++) {
        Vec2 direction = vec2_from_heading(TAU * i / BEARINGS);
        for (size_t ring = 0; ring < sizeof RANGES / sizeof *RANGES; ring++) {
            Vec2 place = vec2_add_scaled(car->pose.position, direction, RANGES[ring]);
            if (!has_waves(world, place, direction))
                continue;
            double nearness = fmax(0, 1 - hypot(RANGES[ring], car->y - SEA_LEVEL) / EARSHOT);
            towards = vec2_add_scaled(towards, direction, nearness);
            loudest = fmax(loudest, nearness * nearness);
            break;
        }
    }
    // With water all round, any side will do.
    return vec2_scale(vec2_length(towards) > 0 ? vec2_unit(towards) : (Vec2){1, 0}, loudest);
}
