#include "traffic/signals.h"

#include "core/list.h"

// Seconds.
#define GREEN 11.0
#define YELLOW 3.0
#define ALL_RED 1.0
#define PHASE (GREEN + YELLOW + ALL_RED)

#define POST_REACH 60.0 // metres: further than a post is from its own junction
#define POST_SKEW 40.0  // metres further off that an arm at right angles to a post counts as

static int phase_along(const Junction *junction, Vec2 direction)
{
    Vec2 axis = vec2_length(junction->signal_axis) > 0 ? vec2_unit(junction->signal_axis)
                                                       : junction->arms[0].direction;
    bool crosses_axis = fabs(vec2_dot(direction, axis)) < M_SQRT1_2;
    return (junction->signal_offset + crosses_axis) % 2;
}

int signal_phase(const Junction *junction, const JunctionArm *arm)
{
    return phase_along(junction, arm->direction);
}

int signal_phase_of_post(World *world, Pose post)
{
    FeatureId *ids = NULL;
    world_find_junctions(world, aabb_around(post.position, POST_REACH), &ids);
    Vec2 forward = vec2_from_heading(post.heading);
    double least = INFINITY;
    int phase = 0;
    list_each (id, ids) {
        const Junction *junction = world_junction(world, *id);
        list_each (arm, junction->arms) {
            Vec2 line = vec2_add_scaled(junction->position, arm->direction, arm->stop_line);
            double cost = vec2_distance(line, post.position) +
                          POST_SKEW * (1 + vec2_dot(arm->direction, forward));
            if (arm->entry == ENTRY_SIGNAL && cost < least) {
                least = cost;
                phase = signal_phase(junction, arm);
            }
        }
    }
    arrfree(ids);
    return phase;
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
