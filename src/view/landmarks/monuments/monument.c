#include "view/landmarks/monuments/monument.h"

#include "core/list.h"
#include "view/landmarks/monuments/cable_car.h"
#include "view/landmarks/monuments/wind_machines.h"

static void (*const BUILDERS[LANDMARK_KIND_COUNT])(const MonumentJob *) = {
    [LANDMARK_CATHEDRAL] = cathedral_build,
    [LANDMARK_IRON_TOWER] = iron_tower_build,
    [LANDMARK_TRIUMPHAL_ARCH] = triumphal_arch_build,
    [LANDMARK_WINDMILL] = windmill_build,
    [LANDMARK_ONION_SPIRE] = onion_spire_build,
    [LANDMARK_CABLE_CAR] = cable_station_build,
    [LANDMARK_CABLE_MAST] = cable_mast_build,
    [LANDMARK_SKI_JUMP] = ski_jump_build,
    [LANDMARK_PYRAMID] = pyramid_build,
    [LANDMARK_ROCK_ARCH] = rock_arch_build,
    [LANDMARK_RADIO_DISH] = radio_dish_build,
    [LANDMARK_COWBOY] = cowboy_build,
    [LANDMARK_WIND_TURBINE] = wind_turbine_build,
    [LANDMARK_FILLING_STATION] = filling_station_build,
    [LANDMARK_WATER_TANK] = water_tank_build,
    [LANDMARK_BILLBOARD] = billboard_build,
    [LANDMARK_HOODOOS] = hoodoos_build,
    [LANDMARK_GIANT_ROBOT] = giant_robot_build,
    [LANDMARK_GIANT_BUNNY] = giant_bunny_build,
};

void monument_build(const Modeller *modeller, const Landmark *monument, Prop **statues)
{
    double scale = monument_scale(monument);
    Modeller scaled = {modeller->mesh, modeller->rigging, modeller->gauge / scale};
    BUILDERS[monument->kind](
        &(MonumentJob){&scaled, -monument->plinth / scale, monument->appearance, statues});
    mat4s place = glms_scale_uni(glms_translate_make(v3(0, monument->plinth, 0)), (float)scale);
    mesh_transform(modeller->mesh, 0, place);
    rigging_transform(modeller->rigging, place);
    list_each (statue, *statues) {
        Vec2 offset = vec2_scale(statue->pose.position, scale);
        statue->pose =
            (Pose){pose_point(monument->pose, -offset.z, offset.x), monument->pose.heading};
        statue->ground = monument->base + monument->plinth + scale * statue->ground;
        statue->scale *= (float)scale;
    }
}
