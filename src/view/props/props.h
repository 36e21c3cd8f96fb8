// Chooses the model, size and paint of all that keeps its place: trees, lamps, bunnies, robots.
#pragma once

#include "view/draw_context.h"
#include "view/palette.h"
#include "world/parcel.h"

typedef struct {
    ModelPart part;
    Pose pose;
    double ground; // its height
    float scale;
    float phase; // seconds, so that no two wave or twitch together
    Paint paint;
    bool in_crowd; // a bunny among many, which takes simpler models sooner
    int number;    // which of a level's traffic lights it is
} Prop;

// One of the bunnies' coats, for any number from 0.
Paint prop_fur(int number);

// The other kinds are meshed to fit their boxes.
bool prop_is_modelled(SolidKind kind);

// `wild` trees may be pines.
Prop prop_of_thing(const Thing *thing, const Palette *palette, bool wild);

Prop prop_flowers(Vec2 position, Colour colour, Random *random);
Prop prop_bush(Vec2 position, const Palette *palette, Random *random);
