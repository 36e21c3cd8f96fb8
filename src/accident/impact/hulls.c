#include "accident/impact/hulls.h"

static const double MIN_BOUNCE_SPEED =
    0.01;                                // m/s; without a floor, cars that touch would never rest
static const double RATTLE_SPEED = 2;    // m/s that a compressed spring can give a hull in one tick
static const double SPRING_TRAVEL = 0.9; // fraction of the way to the centre that a hull can go

static double hull_sign(int hull)
{
    return hull == 0 ? 1 : -1;
}

Vec2 hull_centre(const Collider *car, int hull)
{
    double rest_offset = fmax(0, car->obb.half_length - car->obb.half_width);
    double travel = SPRING_TRAVEL * rest_offset;
    return vec2_add_scaled(car->obb.centre, car->obb.forward,
                           hull_sign(hull) *
                               (rest_offset + clamp(car->state.extension, -travel, travel)));
}

// A car as wide as it is long still needs some inertia.
double hulls_lever_arm(double half_length, double half_width)
{
    return fmax(half_length - half_width, half_width / 2);
}

static Contact circle_building_contact(Vec2 centre, double radius, Obb building)
{
    Vec2 offset = vec2_sub(centre, building.centre), right = vec2_right(building.forward);
    double ahead = vec2_dot(offset, building.forward), aside = vec2_dot(offset, right);
    double beyond = ahead - clamp(ahead, -building.half_length, building.half_length);
    double beside = aside - clamp(aside, -building.half_width, building.half_width);
    Vec2 nearest =
        vec2_add_scaled(vec2_add_scaled(centre, building.forward, -beyond), right, -beside);
    double distance = vec2_distance(centre, nearest);
    if (distance > 0)
        return (Contact){.normal = vec2_unit(vec2_sub(centre, nearest)),
                         .depth = radius - distance,
                         .point = nearest};
    return obb_contact((Obb){.centre = centre,
                             .forward = building.forward,
                             .half_length = radius,
                             .half_width = radius},
                       building);
}

static Contact hull_contact(const Collider colliders[2], int hull, int other_hull)
{
    Vec2 centre = hull_centre(&colliders[0], hull);
    double radius = colliders[0].obb.half_width;
    if (collider_is_building(&colliders[1]))
        return circle_building_contact(centre, radius, colliders[1].obb);

    Vec2 other = hull_centre(&colliders[1], other_hull), apart = vec2_sub(centre, other);
    double radii = radius + colliders[1].obb.half_width;
    return (Contact){.normal = vec2_unit(apart),
                     .depth = radii - vec2_length(apart),
                     .point = vec2_lerp(centre, other, radius / radii)};
}

static int shape_count(const Collider *collider)
{
    return collider_is_building(collider) ? 1 : HULL_COUNT;
}

Contact hulls_contact(const Collider colliders[2])
{
    Contact deepest = {.depth = -INFINITY};
    for (int hull = 0; hull < HULL_COUNT; hull++)
        for (int other = 0; other < shape_count(&colliders[1]); other++) {
            Contact contact = hull_contact(colliders, hull, other);
            if (contact.depth > deepest.depth)
                deepest = contact;
        }
    return deepest;
}

// The other hull keeps its velocity. So half of the change moves the car's centre, and half works
// the spring or, across the car, spins it.
static bool bounce(Collider *car, int hull, Vec2 normal, double stop_below)
{
    Kinematics *kinematics = &car->state.kinematics;
    Vec2 outward = vec2_scale(car->obb.forward, hull_sign(hull));
    double lever = hulls_lever_arm(car->obb.half_length, car->obb.half_width);
    double along = vec2_dot(outward, normal), across = vec2_cross(outward, normal);
    double closing = -(vec2_dot(kinematics->velocity, normal) + car->state.extension_rate * along +
                       kinematics->yaw_rate * lever * across);
    if (closing < MIN_BOUNCE_SPEED)
        return false;

    double half = closing < stop_below ? closing / 2 : closing;
    kinematics->velocity = vec2_add_scaled(kinematics->velocity, normal, half);
    kinematics->yaw_rate += half * across / lever;
    car->state.extension_rate += half * along;
    return true;
}

static bool bounce_all(Collider colliders[2], double stop_below)
{
    bool bounced = false;
    for (int hull = 0; hull < HULL_COUNT; hull++)
        for (int other = 0; other < shape_count(&colliders[1]); other++) {
            Contact contact = hull_contact(colliders, hull, other);
            if (contact.depth <= 0)
                continue;
            bounced |= bounce(&colliders[0], hull, contact.normal, stop_below);
            if (!collider_is_building(&colliders[1]))
                bounced |= bounce(&colliders[1], other, vec2_scale(contact.normal, -1), stop_below);
        }
    return bounced;
}

bool hulls_bounce(Collider colliders[2])
{
    return bounce_all(colliders, 0);
}

bool hulls_resolve_contact(Collider colliders[2])
{
    return bounce_all(colliders, RATTLE_SPEED);
}
