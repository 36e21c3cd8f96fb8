#include "world/classic/parcel.h"

#include <assert.h>
#include <glib.h>

#include "core/list.h"
#include "world/model/stream.h"

// Decimetres, as seen by something that faces north.
typedef struct {
    int half_width, half_length, height;
} Size;

static const Size SIZES[] = {
    [SOLID_BUNNY] = {.half_width = 5, .half_length = 7, .height = 17},
    [SOLID_ROBOT] = {.half_width = 15, .half_length = 15, .height = 88},
    [SOLID_LAMP] = {.half_width = 1, .half_length = 1, .height = 70},
    [SOLID_SIGNAL] = {.half_width = 1, .half_length = 1, .height = 60},
    [SOLID_FOUNTAIN] = {.half_width = 40, .half_length = 40, .height = 40},
    [SOLID_BENCH] = {.half_width = 9, .half_length = 3, .height = 9},
    [SOLID_CONTAINER] = {.half_width = 12, .half_length = 30, .height = 26},
    [SOLID_SIGN] = {.half_width = 30, .half_length = 2, .height = 36},
};

#define TRUNK_HALF_WIDTH 2

ParcelBuilder *parcel_new(uint64_t seed)
{
    ParcelBuilder *parcel = g_new0(ParcelBuilder, 1);
    parcel->seed = seed;
    return parcel;
}

WorldObject *parcel_finish(ParcelBuilder *parcel)
{
    WorldObject *objects = parcel->objects;
    g_free(parcel);
    return objects;
}

WorldObject *parcel_add(ParcelBuilder *parcel, SolidKind kind, Rect footprint, int height,
                        Direction facing)
{
    WorldObject object = {
        .solid = {.box = rect_box(footprint), .height = to_metres(height), .kind = kind},
        .heading = direction_heading(facing),
        .appearance = stream_at(parcel->seed, STREAM_APPEARANCE, footprint.min).state,
    };
    arrput(parcel->objects, object);
    return &arrlast(parcel->objects);
}

void parcel_place(ParcelBuilder *parcel, SolidKind kind, Vec2i centre, Direction facing)
{
    Size size = SIZES[kind];
    assert(size.height > 0);
    bool turned = direction_axis(facing) == AXIS_X;
    int x = turned ? size.half_length : size.half_width;
    int z = turned ? size.half_width : size.half_length;
    Rect footprint = {{centre.x - x, centre.z - z}, {centre.x + x, centre.z + z}};
    parcel_add(parcel, kind, footprint, size.height, facing);
}

void parcel_plant_tree(ParcelBuilder *parcel, Vec2i centre, int height)
{
    parcel_add(parcel, SOLID_TREE, rect_around(centre, TRUNK_HALF_WIDTH), height, NORTH);
}

// Metres compare exactly as the decimetres that they were divided from.
bool parcel_has_room(const ParcelBuilder *parcel, Rect area)
{
    Aabb box = rect_box(area);
    list_each (object, parcel->objects)
        if (aabb_touches(object->solid.box, box))
            return false;
    return true;
}
