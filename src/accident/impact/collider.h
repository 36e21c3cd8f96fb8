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

static inline Collider collider_of_building(Aabb box)
{
    Vec2 centre = aabb_centre(box), size = aabb_size(box);
    return (Collider){.state.kinematics.pose.position = centre,
                      .obb = {.centre = centre,
                              .forward = {0, -1},
                              .half_length = size.z / 2,
                              .half_width = size.x / 2},
                      .mass = INFINITY,
                      .inertia = INFINITY};
}

static inline bool collider_is_building(const Collider *collider)
{
    return isinf(collider->mass);
}

// A building's box, extended along any neighbours that continue the face turned towards `car`. A
// row is then one wall, with no seams to catch on. `buildings` is a list.
Aabb building_row_bounds(const Solid *buildings, int building, Vec2 car);
