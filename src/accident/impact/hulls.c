#include "accident/impact/hulls.h"

static const double LEAST_BOUNCE = 0.01; // m/s; without a floor, cars that touch would never rest
static const double RATTLE = 2;          // m/s that a compressed spring can give a hull in one tick
static const double SPRING_TRAVEL = 0.9; // share of the way to the centre that a hull can go

static double side_of(int hull)
{
    return hull == 0 ? 1 : -1;
}

Vec2 hull_centre(const Figure *car, int hull)
{
    double place = fmax(0, car->outline.half_length - car->outline.half_width);
    double travel = SPRING_TRAVEL * place;
    return vec2_add_scaled(car->outline.centre, car->outline.forward,
                           side_of(hull) * (place + clamp(car->stance.stretch, -travel, travel)));
}

// A car as wide as it is long still needs some inertia.
double hulls_lever(double half_length, double half_width)
{
    return fmax(half_length - half_width, half_width / 2);
}

static Contact meet_building(Vec2 centre, double radius, Obb building)
{
    Vec2 nearest = aabb_nearest(obb_bounds(building), centre);
    double distance = vec2_distance(centre, nearest);
    if (distance > 0)
        return (Contact){vec2_unit(vec2_sub(centre, nearest)), radius - distance, nearest};
    return obb_contact((Obb){centre, building.forward, radius, radius}, building);
}

static Contact meet(const Figure pair[2], int hull, int other_hull)
{
    Vec2 centre = hull_centre(&pair[0], hull);
    double radius = pair[0].outline.half_width;
    if (figure_is_building(&pair[1]))
        return meet_building(centre, radius, pair[1].outline);

    Vec2 other = hull_centre(&pair[1], other_hull), apart = vec2_sub(centre, other);
    double reach = radius + pair[1].outline.half_width;
    return (Contact){vec2_unit(apart), reach - vec2_length(apart),
                     vec2_lerp(centre, other, radius / reach)};
}

static int parts_of(const Figure *figure)
{
    return figure_is_building(figure) ? 1 : HULLS;
}

Contact hulls_meet(const Figure pair[2])
{
    Contact deepest = {.depth = -INFINITY};
    for (int hull = 0; hull < HULLS; hull++)
        for (int other = 0; other < parts_of(&pair[1]); other++) {
            Contact contact = meet(pair, hull, other);
            if (contact.depth > deepest.depth)
                deepest = contact;
        }
    return deepest;
}

// The other hull keeps its velocity. So half of the change moves the car's centre, and half works
// the spring or, across the car, spins it.
static bool bounce(Figure *car, int hull, Vec2 normal, double dead_speed)
{
    Kinematics *kinematics = &car->stance.kinematics;
    Vec2 outward = vec2_scale(car->outline.forward, side_of(hull));
    double lever = hulls_lever(car->outline.half_length, car->outline.half_width);
    double along = vec2_dot(outward, normal), across = vec2_cross(outward, normal);
    double closing = -(vec2_dot(kinematics->velocity, normal) + car->stance.stretch_rate * along +
                       kinematics->yaw_rate * lever * across);
    if (closing < LEAST_BOUNCE)
        return false;

    double half = closing < dead_speed ? closing / 2 : closing;
    kinematics->velocity = vec2_add_scaled(kinematics->velocity, normal, half);
    kinematics->yaw_rate += half * across / lever;
    car->stance.stretch_rate += half * along;
    return true;
}

static bool bounce_all(Figure pair[2], double dead_speed)
{
    bool bounced = false;
    for (int hull = 0; hull < HULLS; hull++)
        for (int other = 0; other < parts_of(&pair[1]); other++) {
            Contact contact = meet(pair, hull, other);
            if (contact.depth <= 0)
                continue;
            bounced |= bounce(&pair[0], hull, contact.normal, dead_speed);
            if (!figure_is_building(&pair[1]))
                bounced |= bounce(&pair[1], other, vec2_scale(contact.normal, -1), dead_speed);
        }
    return bounced;
}

bool hulls_bounce(Figure pair[2])
{
    return bounce_all(pair, 0);
}

bool hulls_lean(Figure pair[2])
{
    return bounce_all(pair, RATTLE);
}
