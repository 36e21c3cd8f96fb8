// Avoiding what the rules of the road do not account for: the player, and cars out of their lanes.
#pragma once

#include "traffic/motorist.h"

// A car, as other drivers see it.
typedef struct {
    Obb obb;
    Vec2 velocity;
    double height;            // metres, of its wheels
    const Motorist *motorist; // or NULL
    bool off_lane;            // it follows no lane
    bool player;
} Obstacle;

typedef struct {
    Leader lead;
    const Obstacle *obstacle; // or NULL
} ObstacleHit;

// The first of a list of obstacles on its level that the motorist would touch, or that is about to
// cross it.
ObstacleHit obstacles_find_ahead(const Motorist *motorist, Vec2 position,
                                 const Obstacle *obstacles);

// The same for a car that cannot steer tightly enough for its path: the first slow one on
// the circle that it is driving.
ObstacleHit obstacles_find_on_lock(const Motorist *motorist, const Car *car, const Obstacle *all);

// Sets the motorist's offset to go round something that stands in its lane, if there is room
// before the junction and none of a list of obstacles is in the way.
void obstacles_try_passing(Motorist *motorist, World *world, ObstacleHit hit, const Obstacle *all);

// Call at each decision for a car that is steered. One that has swung wide into the way of another
// backs up and tries again, if none of a list of obstacles is behind it. In the end it gives up.
void obstacles_work_free(Motorist *motorist, const Car *car, ObstacleHit hit, const Obstacle *all,
                         double seconds);
