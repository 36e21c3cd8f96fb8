// Keeps a car out of solids: bounding boxes first, then its oriented box against their footprints.
#pragma once

#include "core/geometry/solid.h"
#include "physics/car.h"

// The hardest contact of a tick, for sparks, sound and shake. All zero if there was none.
typedef struct {
    bool hit;
    Vec2 point;
    Vec2 normal;          // unit length, out of the solid
    double closing_speed; // m/s into the solid, before the bounce; never negative
    double scrape_speed;  // m/s along it; never negative
    bool is_soft;         // it was with a bunny, which does no harm
} Impact;

// The impact between two surfaces, where the first moves at `relative` to the second.
Impact impact_between(Vec2 point, Vec2 normal, Vec2 relative);

// Replaces `hardest` if the other impact is harder. Either may be no hit. Returns whether it did.
bool impact_keep_harder(Impact *hardest, Impact other);

// The functions below need every solid that touches this box. They ignore any that is above or
// below the car.
Aabb car_query_box(Pose pose, const CarSpec *spec);

// Call after each `car_step`, with the pose from before that step.
Impact car_collide(Car *car, const CarSpec *spec, Pose before, Solids solids);

// Pushes a car out of something that is not a solid, and bounces it off as from a wall.
Impact car_hit_wall(Car *car, const CarSpec *spec, Contact contact);

// The highest solid that a car is over. A car can drive on a roof, and slides off anything else.
typedef struct {
    double height; // metres, or -INFINITY
    Vec2 slide;    // m/s; zero until the car has come down on it
} Perch;

Perch car_find_perch(const Car *car, const CarSpec *spec, Solids solids);

// Whether a car touches any of the solids.
bool car_touches(const Car *car, const CarSpec *spec, Solids solids);

// For a tick in which the car presses on something, whose normal points at it. Spinning wheels walk
// the pinned end the way that it steers, so it can turn off a wall or a wreck, and shuffle out of a
// slot that is hardly longer than itself.
void car_steer_when_pinned(Car *car, const CarSpec *spec, Vec2 normal);
