#include "city/discoveries/scoring.h"

#include "traffic/lanes.h"

// A crest lets go of a slow car later than of a fast one.
static const struct {
    double along, aside; // metres by which it may miss
    double angle;        // radians, likewise
} TAKE_OFF = {.along = 14, .aside = 1.5, .angle = 0.7};

#define PAVEMENT 4.0 // metres beside a road that a speed trap sees too

// Metres from a car's body.
static const struct {
    double aside, above;
} CARROT_REACH = {.aside = 1.5, .above = 2.1};

// From a pose: x is metres to its right, and z metres ahead.
static Vec2 seen_from(Pose pose, Vec2 position)
{
    Vec2 forward = vec2_from_heading(pose.heading), offset = vec2_sub(position, pose.position);
    return (Vec2){vec2_cross(forward, offset), vec2_dot(forward, offset)};
}

bool flight_step(Flight *flight, const Car *before, const Car *car)
{
    if (car->airborne && !before->airborne)
        *flight = (Flight){{before->pose.position, vec2_heading(car->velocity)}, before->y};
    if (before->airborne)
        flight->length = vec2_distance(flight->take_off.position, car->pose.position);
    if (car->airborne && car->air_gap > flight->air) {
        flight->apex = car->pose.position;
        flight->apex_height = car->y;
        flight->air = car->air_gap;
    }
    return before->airborne && !car->airborne;
}

bool flight_is_from(const Flight *flight, Pose jump, double height, double half_width)
{
    Vec2 miss = seen_from(jump, flight->take_off.position);
    return fabs(miss.z) < TAKE_OFF.along && fabs(miss.x) < half_width + TAKE_OFF.aside &&
           fabs(flight->height - height) < SAME_LEVEL &&
           fabs(angle_between(flight->take_off.heading, jump.heading)) < TAKE_OFF.angle;
}

bool car_crosses_line(const Car *before, const Car *car, Pose line, double height,
                      double half_width)
{
    Vec2 from = seen_from(line, before->pose.position), to = seen_from(line, car->pose.position);
    return (from.z < 0) != (to.z < 0) && fabs(to.x) < half_width + PAVEMENT &&
           fabs(car->y - car->air_gap - height) < SAME_LEVEL;
}

bool car_takes_carrot(const Car *car, const CarSpec *spec, Vec2 position, double height)
{
    Aabb body = {{-spec->width / 2, -spec->length / 2}, {spec->width / 2, spec->length / 2}};
    return fabs(car->y + CARROT_LIFT - height) < CARROT_REACH.above &&
           aabb_distance(body, seen_from(car->pose, position)) < CARROT_REACH.aside;
}
