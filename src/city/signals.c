#include "city/signals.h"

// Seconds of each axis's turn.
#define GREEN 11.0
#define YELLOW 3.0
#define ALL_RED 1.0
#define TURN (GREEN + YELLOW + ALL_RED)

#define POST_REACH                                                                                 \
    (30 * METRE) // further than a post is from its own junction, and short of the next

Vec2i signal_place(const Town *town, Vec2i junction)
{
    const int middle = 2 * TOWN_MAX_LINES; // even, and keeps every place above zero
    return (Vec2i){{middle + junction.x - town->centre.x, middle + junction.z - town->centre.z}};
}

static SignalCycle cycle_at(Vec2i place, Axis axis, double time)
{
    // The streets swap turns every two blocks, which take about a turn to drive: a green wave.
    int turns = place.x / 2 + place.z / 2 + (axis == AXIS_X);
    return (SignalCycle){GREEN, YELLOW, TURN + ALL_RED, fmod(time + turns * TURN, 2 * TURN)};
}

static SignalLight light_in(SignalCycle cycle)
{
    return cycle.elapsed < GREEN            ? LIGHT_GREEN
           : cycle.elapsed < GREEN + YELLOW ? LIGHT_YELLOW
                                            : LIGHT_RED;
}

SignalLight signal_light(Vec2i place, Axis axis, double time)
{
    return light_in(cycle_at(place, axis, time));
}

SignalCycle signal_post_cycle(World *world, Pose post, double time)
{
    const Town *town = world_town_at(world, post.position);
    Vec2i beyond = rect_around(spot_at(post.position), POST_REACH).max;
    return cycle_at(signal_place(town, town_cell_at(town, beyond)),
                    fabs(sin(post.heading)) > 0.5 ? AXIS_X : AXIS_Z, time);
}

SignalLight signal_post_light(World *world, Pose post, double time)
{
    return light_in(signal_post_cycle(world, post, time));
}
