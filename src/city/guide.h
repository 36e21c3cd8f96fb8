// A destination, and the way to it along the roads, kept up to date as the car moves.
#pragma once

#include "physics/car.h"
#include "road/path.h"
#include "world/world.h"

// `(Guide){0}` has no destination.
typedef struct {
    bool has_destination;
    Vec2 destination;
    double left;  // metres; an estimate while the route is partial
    bool arrived; // it stays so, and keeps the destination, until it is cleared

    Path lane;            // empty until the next step plans it, or if no road leads there
    double from, to;      // metres along the lane: where the car is, and where the route leaves it
    Vec2 car, planned_at; // where the car is, and where it was at the last search
    bool has_planned;
    double tolerance; // metres from the lane, beyond which the car has strayed
    bool is_partial;  // the destination is many towns away, so more is planned on the way
    int wait;         // ticks until it may plan again
} Guide;

// Does nothing if that is the destination already.
void guide_set(Guide *guide, Vec2 destination);

// Leaves no destination, and nothing to free.
void guide_clear(Guide *guide);

// Call once a tick. Plans afresh when the car strays.
void guide_step(Guide *guide, World *world, const Car *car);

// Plans now, for when the game is paused. Needs a destination.
void guide_plan(Guide *guide, World *world, const Car *car);

// Appends the route from the car onwards, in lane and then straight to the
// destination. Stops after about `most` metres. Appends nothing if no route is planned.
void guide_line(const Guide *guide, double most, Vec2 **list);
