// What stands on one piece of land: a block of a town, or a patch of meadow.
#pragma once

#include <stdint.h>

#include "core/solid.h"
#include "world/grid.h"

typedef struct {
    Solid solid;
    Direction facing;
    unsigned fronts; // for a building, a bit for each Direction in which it faces a street
    uint64_t look;   // chooses its material and ornaments
} Thing;

typedef struct {
    uint64_t seed;
    Thing *things;
} Parcel;

Parcel *parcel_new(uint64_t seed);
void parcel_free(Parcel *parcel);

// Heights are in decimetres. The pointer lasts until the next thing is added.
Thing *parcel_add(Parcel *parcel, SolidKind kind, Rect footprint, int height, Direction facing);

// Adds anything but a building, in the usual size of its kind.
void parcel_place(Parcel *parcel, SolidKind kind, Vec2i centre, Direction facing);
void parcel_plant_tree(Parcel *parcel, Vec2i centre, int height);

// Whether nothing so far touches an area.
bool parcel_has_room(const Parcel *parcel, Rect area);
