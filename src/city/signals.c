#include "city/signals.h"

// Seconds of each axis's turn.
#define GREEN 11.0
#define YELLOW 3.0
#define ALL_RED 1.0
#define TURN (GREEN + YELLOW + ALL_RED)

#define POST_REACH                                                                                 \
    (30 * METRE) // further than a post is from its own junction, and short of the next

Light signal_light(Spot junction, Axis axis, double time)
{
    // The streets swap turns every two blocks, which take about a turn to drive: a green wave.
    int turns = junction.x / 2 + junction.z / 2 + (axis == AXIS_X);
    double phase = fmod(time + turns * TURN, 2 * TURN);
    return phase < GREEN ? LIGHT_GREEN : phase < GREEN + YELLOW ? LIGHT_YELLOW : LIGHT_RED;
}

Light signal_post_light(World *world, Pose post, double time)
{
    Spot beyond = rect_around(spot_at(post.position), POST_REACH).max;
    return signal_light(town_cell_at(world_town_at(world, post.position), beyond),
                        fabs(sin(post.heading)) > 0.5 ? AXIS_X : AXIS_Z, time);
}
