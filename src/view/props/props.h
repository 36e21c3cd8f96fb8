// Chooses the model, size and paint of each static prop: trees, lamps, bunnies, robots.
#pragma once

#include "view/draw_context.h"
#include "view/props/flora.h"
#include "world/model/parcel.h"

typedef struct {
    ModelPart part;
    Pose pose;
    double ground; // the ground's height, in metres
    float scale;
    float phase; // seconds, so that no two wave or twitch together
    Paint paint;
    bool in_crowd;  // a bunny among many, which takes simpler models sooner
    bool wears_hat; // a robot that is a cowboy
    int number;     // which of a level's traffic lights it is
} Prop;

// One of the bunnies' fur colours, for any number from 0.
Paint prop_fur(int number);
Paint prop_robot_paint(int number);

// The other kinds are meshed to fit their boxes.
bool prop_has_model(SolidKind kind);

// A `wild` tree is one of those that grow in the woods.
Prop prop_of_object(const WorldObject *object, const Palette *palette, bool wild);

Colour plant_colour(const PlantKind *kind, const Palette *palette, Random *random);
Prop prop_plant(const PlantKind *kind, Vec2 position, Colour colour, Random *random);
Prop prop_bush(Vec2 position, const Palette *palette, Random *random);
