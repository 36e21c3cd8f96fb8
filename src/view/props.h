// Everything that is drawn from a model and stands still: trees, lamps, bunnies, robots, flowers.
#pragma once

#include "view/models.h"
#include "view/palette.h"
#include "world/parcel.h"

typedef struct {
    Part part;
    Pose pose;
    double ground; // its height
    float scale;
    float phase; // seconds, so that no two robots wave together
    Paint paint;
    bool in_crowd; // a bunny among many, which takes simpler models sooner
    int number;    // which of a level's traffic lights it is
} Prop;

// The other kinds are meshed to fit their boxes.
bool prop_is_modelled(SolidKind kind);

// `wild` trees may be pines.
Prop prop_of_thing(const Thing *thing, const Palette *palette, bool wild);

Prop prop_flowers(Vec2 position, Colour colour, Random *random);
Prop prop_bush(Vec2 position, const Palette *palette, Random *random);

// Metres beyond which it is left out.
double prop_range(const Prop *prop, Quality quality);

// A box and height that hold it.
Solid prop_bounds(const Prop *prop);

// As it should look from so many metres away.
void prop_draw(const Stage *stage, const Prop *prop, double distance);

// Its shadow's shape, if it has one worth a map of this many metres to the texel.
void prop_cast(const Stage *stage, const Prop *prop, double texel);

// Where the light of a lamp falls.
Vec2 prop_lamp_pool(const Prop *prop);
