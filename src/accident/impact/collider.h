// A car or a building at one instant, as the impact models see it.
#pragma once

#include "accident/motion/motion.h"
#include "physics/obb.h"

// All of a car that an impact can change. Only the `hulls` model uses the spring.
typedef struct {
    Kinematics kinematics;
    double extension;      // metres that each hull has moved outwards on the spring
    double extension_rate; // m/s
} DynamicState;

typedef struct {
    DynamicState state;
    Obb obb;
    double mass;    // kg; INFINITY for a building
    double inertia; // kg m²
} Collider;

// It faces north.
static inline Obb obb_from_aabb(Aabb box)
{
    Vec2 size = aabb_size(box);
    return (Obb){.centre = aabb_centre(box),
                 .forward = {0, -1},
                 .half_length = size.z / 2,
                 .half_width = size.x / 2};
}

static inline Collider collider_of_building(Obb wall)
{
    return (Collider){.state.kinematics.pose = {wall.centre, vec2_heading(wall.forward)},
                      .obb = wall,
                      .mass = INFINITY,
                      .inertia = INFINITY};
}

static inline bool collider_is_building(const Collider *collider)
{
    return isinf(collider->mass);
}

// Where it would be after some seconds with no force on it.
static inline Collider collider_coasted(Collider collider, double seconds)
{
    Kinematics *kinematics = &collider.state.kinematics;
    kinematics->pose.position =
        vec2_add_scaled(kinematics->pose.position, kinematics->velocity, seconds);
    kinematics->pose.heading += kinematics->yaw_rate * seconds;
    collider.obb.centre = kinematics->pose.position;
    collider.obb.forward = vec2_from_heading(kinematics->pose.heading);
    return collider;
}

// The box that stands for a building while a car touches it. It holds the building, and runs on
// along any neighbours that continue the face turned towards the car. A row is then one wall, with
// no seams to catch on. `buildings` is a list.
Obb building_wall(const Solid *buildings, int building, Obb car);
