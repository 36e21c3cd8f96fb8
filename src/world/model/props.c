#include "world/model/props.h"

#include "world/model/stream.h"

#define WOOD_SIDE (135 * METRE) // the scale on which copses come and go
#define POLE 2                  // decimetres: half the width of anything that is as good as round

static const PropSize SIZES[SOLID_KIND_COUNT] = {
    [SOLID_BUNNY] = {.half_width = 5, .half_length = 7, .height = 17},
    [SOLID_ROBOT] = {.half_width = 15, .half_length = 15, .height = 88},
    [SOLID_TREE] = {.half_width = 2, .half_length = 2},
    [SOLID_LAMP] = {.half_width = 1, .half_length = 1, .height = 70},
    [SOLID_SIGNAL] = {.half_width = 1, .half_length = 1, .height = 60},
    [SOLID_FOUNTAIN] = {.half_width = 40, .half_length = 40, .height = 40},
    [SOLID_BENCH] = {.half_width = 9, .half_length = 3, .height = 9},
    [SOLID_CONTAINER] = {.half_width = 12, .half_length = 30, .height = 26},
    [SOLID_SIGN] = {.half_width = 30, .half_length = 2, .height = 36},
};

PropSize prop_size(SolidKind kind)
{
    return SIZES[kind];
}

Solid prop_solid(SolidKind kind, Pose pose)
{
    double across = to_metres(SIZES[kind].half_width), along = to_metres(SIZES[kind].half_length);
    Solid solid = {.box = aabb_around(pose.position, across),
                   .height = to_metres(SIZES[kind].height),
                   .kind = kind};
    if (SIZES[kind].half_width <= POLE || kind == SOLID_FOUNTAIN)
        return solid;
    solid.footprint =
        (ConvexPolygon){{pose_point(pose, along, -across), pose_point(pose, along, across),
                         pose_point(pose, -along, across), pose_point(pose, -along, -across)},
                        4};
    solid.box = points_bounds(solid.footprint.corners, solid.footprint.count);
    return solid;
}

static int woodland_knot(uint64_t seed, int x, int z)
{
    Random random = stream_at(seed, STREAM_WOODLAND, (Vec2i){x, z});
    return random_int(&random, 0, 1000);
}

int woodland_chance(uint64_t seed, Vec2i spot)
{
    int x = floor_divide(spot.x, WOOD_SIDE), z = floor_divide(spot.z, WOOD_SIDE);
    int east = spot.x - x * WOOD_SIDE, south = spot.z - z * WOOD_SIDE;
    int rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = (woodland_knot(seed, x, z + i) * (WOOD_SIDE - east) +
                   woodland_knot(seed, x + 1, z + i) * east) /
                  WOOD_SIDE;
    int level = (rows[0] * (WOOD_SIDE - south) + rows[1] * south) / WOOD_SIDE;
    return level > 680 ? (level - 680) * 6 : 0;
}
