// A car or a building at one instant, as a thing that can be hit.
#pragma once

#include "accident/impact/skid.h"
#include "physics/obb.h"

typedef struct {
    Stance stance;
    Obb outline;
    double mass;    // kg; INFINITY for a building
    double inertia; // kg m²
} Figure;

static inline Figure figure_of_building(Aabb box)
{
    Vec2 centre = aabb_centre(box), size = aabb_size(box);
    return (Figure){.stance.kinematics.pose.position = centre,
                    .outline = {centre, {0, -1}, size.z / 2, size.x / 2},
                    .mass = INFINITY,
                    .inertia = INFINITY};
}

static inline bool figure_is_building(const Figure *figure)
{
    return isinf(figure->mass);
}
