#include "traffic/signals.h"

// Seconds.
#define GREEN 11.0
#define YELLOW 3.0
#define ALL_RED 1.0
#define PHASE (GREEN + YELLOW + ALL_RED)

#define POST_REACH 30.0 // metres: further than a post is from its own junction

static int phase_along(const Junction *junction, Vec2 direction)
{
    bool crosses_first = fabs(vec2_dot(direction, junction->arms[0].direction)) < M_SQRT1_2;
    return (junction->signal_offset + crosses_first) % 2;
}

int signal_phase(const Junction *junction, const JunctionArm *arm)
{
    return phase_along(junction, arm->direction);
}

int signal_phase_of_post(World *world, Pose post)
{
    const Junction *junction = world_nearest_junction(world, post.position, POST_REACH);
    return junction ? phase_along(junction, vec2_from_heading(post.heading)) : 0;
}

SignalCycle signal_cycle(int phase, double time)
{
    return (SignalCycle){.green = GREEN,
                         .yellow = YELLOW,
                         .red = PHASE + ALL_RED,
                         .elapsed = fmod(time + phase * PHASE, 2 * PHASE)};
}

SignalLight signal_light(int phase, double time)
{
    double elapsed = signal_cycle(phase, time).elapsed;
    return elapsed < GREEN ? LIGHT_GREEN : elapsed < GREEN + YELLOW ? LIGHT_YELLOW : LIGHT_RED;
}
