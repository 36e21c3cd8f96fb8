// The part of the world that has traffic: all round the player, and far down the streets that they
// can see along or may turn into. It knows where a car could be put, and what hides one.
#pragma once

#include "city/lane.h"
#include "core/viewpoint.h"
#include "physics/obb.h"

#define FAR_OFF 380.0 // metres from the eye at which a car is a speck

// A place where a car could be put.
typedef struct {
    Lane lane;
    double along; // metres
    Vec2 position;
    double share; // of a car that stands here on average, at the usual density
    bool rural;
} Berth;

// `(Catchment){0}` is yet to be surveyed.
typedef struct {
    Pose player;
    bool opening; // it reaches down the avenue that the fly-in follows
    Vec2 surveyed_at;
    Berth *berths;    // a list, which covers more than the catchment
    Solid *buildings; // a list
} Catchment;

void catchment_free(Catchment *catchment);

// Centres it on the player, at a time in seconds from the start.
void catchment_move(Catchment *catchment, World *world, Pose player, double time);

bool catchment_holds(const Catchment *catchment, Vec2 position, bool rural);

// Whether all within `radius` of a position is out of the picture, far off or behind a building.
bool catchment_hides(const Catchment *catchment, Viewpoint eye, Vec2 position, double radius);
