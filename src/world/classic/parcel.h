// Collects the things that stand on one piece of land: a block of a town, or a patch of meadow.
#pragma once

#include <stdint.h>

#include "world/classic/grid.h"
#include "world/model/parcel.h"

typedef struct {
    uint64_t seed;
    WorldObject *objects;
} ParcelBuilder;

ParcelBuilder *parcel_new(uint64_t seed);

// Frees the builder, and returns its list.
WorldObject *parcel_finish(ParcelBuilder *parcel);

// Heights are in decimetres. The pointer lasts until the next thing is added.
WorldObject *parcel_add(ParcelBuilder *parcel, SolidKind kind, Rect footprint, int height,
                        Direction facing);

// Adds anything but a building, in the usual size of its kind.
void parcel_place(ParcelBuilder *parcel, SolidKind kind, Vec2i centre, Direction facing);
void parcel_plant_tree(ParcelBuilder *parcel, Vec2i centre, int height);

// Whether nothing so far touches an area.
bool parcel_has_room(const ParcelBuilder *parcel, Rect area);
