// What the tests of traffic share.
#pragma once

#include "city/city.h"
#include "core/list.h"
#include "testing.h"

static inline Obb outline_of(const TrafficCar *car)
{
    return car_obb(car->car.pose, &car->motorist.spec);
}

static inline void idle(City *city, double seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++)
        city_step(city, (CityControls){0});
}

// The middle of the main crossroads of the town that the player is in.
static inline Vec2 town_middle(City *city)
{
    return world_town_at(city->world, city->car.pose.position)->centre;
}

// Out of the way, on the pavement at a corner of that.
static inline void park_on_the_pavement(City *city)
{
    city_place_car(city, (Pose){vec2_add(town_middle(city), (Vec2){10.3, 13})});
}

// Where the chase camera is.
static inline Viewpoint chase_eye(const City *city)
{
    Pose pose = city->car.pose;
    return (Viewpoint){{pose_point(pose, -7.5, 0), pose.heading}, 2.6, -0.1, radians(55)};
}

// Whether a point is in a 16:9 picture, near enough to make out, with no building in the way.
static inline bool is_seen(City *city, Viewpoint eye, Vec2 point, double range)
{
    Vec2 from = eye.pose.position, away = vec2_sub(point, from);
    if (vec2_length(away) > range || fabs(angle_between(eye.pose.heading, vec2_heading(away))) >
                                         atan(tan(eye.field_of_view / 2) * 16 / 9))
        return false;
    Obb ray = {vec2_lerp(from, point, 0.5), vec2_unit(away), vec2_length(away) / 2, 0};
    Solids solids = city_solids(city, aabb_spanning(from, point));
    for (size_t i = 0; i < solids.count; i++)
        if (solids.items[i].kind == SOLID_BUILDING &&
            obb_solid_contact(ray, &solids.items[i]).depth > 0)
            return false;
    return true;
}
