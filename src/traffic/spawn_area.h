// Where there is traffic: all round the player, and far down the streets that they can see along or
// may turn into. It lists where a car could spawn, and what hides one.
#pragma once

#include "core/geometry/height_field.h"
#include "core/viewpoint.h"
#include "physics/obb.h"
#include "traffic/lanes.h"

#define UNSEEN_DISTANCE 380.0 // metres from the eye at which a car is a speck

// A place where a car could be put.
typedef struct {
    Lane lane;
    double along; // metres along its road
    Vec2 position;
    double height; // metres
    double share;  // the mean number of cars here, at the usual density
    bool open;     // it is on an open road, which is seen from afar
} SpawnPoint;

// `(SpawnArea){0}` is empty.
typedef struct {
    Pose player;
    Vec2 street;           // the direction of the nearest street
    bool among_blocks;     // so the streets are straight, and little is seen but along them
    bool fly_in;           // it also reaches back along the line that the fly-in follows,
    Vec2 fly_in_direction; // which is this way
    Vec2 listed_at;        // where the player was when the lists were filled
    SpawnPoint *points;    // a list, which covers more than the area
    Solid *buildings;      // a list
    HeightField terrain;
} SpawnArea;

void spawn_area_free(SpawnArea *spawn_area);

// Centres it on the player, at a time in seconds from the start.
void spawn_area_move(SpawnArea *spawn_area, World *world, Pose player, double time);

// Whether it has traffic all round the player, and not only along their street.
bool spawn_area_is_open(const SpawnArea *spawn_area, const Road *road);

bool spawn_area_holds(const SpawnArea *spawn_area, Vec2 position, bool open);

// Whether all within `radius` of a position is out of the picture, far off or behind a building.
bool spawn_area_is_unseen(const SpawnArea *spawn_area, Viewpoint eye, Vec2 position, double height,
                          double radius);
