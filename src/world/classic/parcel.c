#include "world/classic/parcel.h"

#include <assert.h>
#include <glib.h>

#include "core/list.h"
#include "world/model/props.h"
#include "world/model/stream.h"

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
    PropSize size = prop_size(kind);
    assert(size.height > 0);
    bool turned = direction_axis(facing) == AXIS_X;
    int x = turned ? size.half_length : size.half_width;
    int z = turned ? size.half_width : size.half_length;
    Rect footprint = {{centre.x - x, centre.z - z}, {centre.x + x, centre.z + z}};
    parcel_add(parcel, kind, footprint, size.height, facing);
}

void parcel_plant_tree(ParcelBuilder *parcel, Vec2i centre, int height)
{
    parcel_add(parcel, SOLID_TREE, rect_around(centre, prop_size(SOLID_TREE).half_width), height,
               NORTH);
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
