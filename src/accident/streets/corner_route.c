#include "accident/streets/corner_route.h"

#include "core/list.h"

static const struct {
    double near_radius, far_radius; // metres: round the kerb, and across the oncoming lane
    double min_sine;                // of the angle between the roads
    double min_run;                 // metres from a given pose, for one more to be added
    int samples;                    // of a line, to see whether it leaves the road
} CORNER = {.near_radius = 5.5, .far_radius = 9, .min_sine = 0.5, .min_run = 1, .samples = 16};

static bool stays_on_road(const StreetLayout *layout, Vec2 from, Vec2 to)
{
    for (int i = 0; i <= CORNER.samples; i++)
        if (!street_layout_is_on_road(layout, vec2_lerp(from, to, (double)i / CORNER.samples)))
            return false;
    return true;
}

Pose *corner_route(const StreetLayout *layout, Pose from, Pose to)
{
    Vec2 in = vec2_from_heading(from.heading), out = vec2_from_heading(to.heading);
    Vec2 apart = vec2_sub(to.position, from.position);
    double sine = vec2_cross(in, out); // positive to the right
    if (fabs(sine) < CORNER.min_sine || stays_on_road(layout, from.position, to.position))
        return NULL;
    double before = vec2_cross(apart, out) / sine, after = vec2_cross(in, apart) / sine;
    Vec2 corner = vec2_add_scaled(from.position, in, before);
    double radius = sine * street_layout_side(layout) > 0 ? CORNER.near_radius : CORNER.far_radius;
    double reach = radius * tan(fabs(angle_between(from.heading, to.heading)) / 2);
    if (fmin(before, after) < reach + CORNER.min_run ||
        !stays_on_road(layout, from.position, corner) ||
        !stays_on_road(layout, corner, to.position))
        return NULL;
    Pose *route = NULL;
    arrput(route, ((Pose){vec2_add_scaled(corner, in, -reach), from.heading}));
    arrput(route, ((Pose){vec2_add_scaled(corner, out, reach), to.heading}));
    return route;
}
