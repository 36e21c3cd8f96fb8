#include "city/present_street.h"

#include <glib.h>

#include "core/list.h"

// Metres.
#define REACH 8.0        // beyond the edge of its tarmac, within which a car is in a street
#define HEIGHT_REACH 2.5 // above or below its surface, likewise

// Metres that count for and against a road, with its distance from the car.
static const struct {
    double crossing; // against one at right angles to the car
    double nameless; // against one with no name, so that passing a drive changes nothing
    double present;  // for the one that is named now
} BIAS = {.crossing = 5, .nameless = 2, .present = 1.5};

// Seconds for which a change must last.
static const struct {
    double to_street, to_none;
} SETTLE = {.to_street = 0.5, .to_none = 2};

// Infinite if the car is not in it.
static double misfit(const Road *road, const Car *car)
{
    Vec2 position = car->pose.position, forward = vec2_from_heading(car->pose.heading);
    double least = INFINITY;
    for (int i = 1; i < arrlen(road->points); i++) {
        Vec2 from = road->points[i - 1], to = road->points[i];
        double t = segment_nearest(from, to, position);
        double outside = vec2_distance(vec2_lerp(from, to, t), position) - road->width / 2;
        double height = road->heights ? lerp(road->heights[i - 1], road->heights[i], t) : 0;
        double across = vec2_cross(forward, vec2_unit(vec2_sub(to, from)));
        if (outside < REACH && fabs(height - car->y) < HEIGHT_REACH)
            least = fmin(least, fmax(outside, 0) + BIAS.crossing * across * across);
    }
    return least;
}

static const char *best_name(World *world, const Car *car, const char *present)
{
    FeatureId *ids = NULL;
    world_find_roads(world, aabb_around(car->pose.position, REACH), &ids);
    const char *best = NULL;
    double least = INFINITY;
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        // A roundabout with no name belongs to the street that led into it.
        const char *name = road->name || !road->roundabout ? road->name : present;
        double bias = !name ? BIAS.nameless : g_strcmp0(name, present) == 0 ? -BIAS.present : 0;
        double cost = misfit(road, car) + bias;
        if (cost < least) {
            least = cost;
            best = name;
        }
    }
    arrfree(ids);
    return best;
}

PresentStreet present_street_new(World *world, const Car *car)
{
    const char *name = best_name(world, car, NULL);
    return (PresentStreet){.name = name, .next = name};
}

void present_street_step(PresentStreet *street, World *world, const Car *car)
{
    const char *name = best_name(world, car, street->name);
    street->next_time = g_strcmp0(name, street->next) == 0 ? street->next_time + TICK : 0;
    street->next = name;
    if (street->next_time >= (name ? SETTLE.to_street : SETTLE.to_none))
        street->name = name;
}
