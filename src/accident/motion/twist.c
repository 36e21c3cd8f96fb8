#include "accident/motion/twist.h"

#include <string.h>

#define EXTRAPOLATION (9.0 / 8) // of the four-point scheme
#define NO_TURN 1e-9            // radians
#define MAX_POSES (BENDER_STEPS + 1 + 2 * BENDER_SUPPORT)

typedef struct {
    Pose poses[MAX_POSES];
    int count;
    int first, last; // the ends of the span that is wanted
} PoseChain;

static Vec2 rotated(Vec2 v, double angle)
{
    return vec2_add_scaled(vec2_scale(v, cos(angle)), vec2_right(v), sin(angle));
}

// Works from the chord, since the fixed point of a slight turn is too far off to be exact.
Pose twist_interpolate(Pose from, double t, Pose to)
{
    double half = (to.heading - from.heading) / 2;
    double fraction = fabs(half) < NO_TURN ? t : sin(half * t) / sin(half);
    Vec2 chord = rotated(vec2_sub(to.position, from.position), half * (t - 1));
    return (Pose){vec2_add_scaled(from.position, chord, fraction), from.heading + 2 * half * t};
}

static double arc_over_chord(double turn)
{
    return fabs(turn) < NO_TURN ? 1 : turn / 2 / sin(turn / 2);
}

Vec2 twist_velocity(Pose from, double t, Pose to)
{
    double turn = to.heading - from.heading;
    Vec2 chord = vec2_sub(to.position, from.position);
    return vec2_scale(rotated(chord, turn * (t - 0.5)), arc_over_chord(turn));
}

double twist_length(Pose from, Pose to)
{
    return vec2_distance(from.position, to.position) * arc_over_chord(to.heading - from.heading);
}

Pose twist_bender_midpoint(Pose a, Pose b, Pose c, Pose d)
{
    return twist_interpolate(twist_interpolate(a, EXTRAPOLATION, b), 0.5,
                             twist_interpolate(d, EXTRAPOLATION, c));
}

// Past either end of the chain, the last twist carries on, which keeps a circle round.
static Pose midpoint_after(const PoseChain *chain, int i)
{
    Pose b = chain->poses[i];
    Pose c = chain->poses[i + 1];
    Pose a = i > 0 ? chain->poses[i - 1] : twist_interpolate(b, -1, c);
    Pose d = i + 2 < chain->count ? chain->poses[i + 2] : twist_interpolate(b, 2, c);
    return twist_bender_midpoint(a, b, c, d);
}

// One round of subdivision, which drops the poses that no longer affect the span.
static PoseChain subdivide_chain(const PoseChain *chain)
{
    int from = chain->first > 0 ? chain->first - 1 : 0;
    int to = chain->last + 1 < chain->count ? chain->last + 1 : chain->last;
    PoseChain subdivided = {.first = 2 * (chain->first - from), .last = 2 * (chain->last - from)};
    for (int i = from; i < to; i++) {
        subdivided.poses[subdivided.count++] = chain->poses[i];
        subdivided.poses[subdivided.count++] = midpoint_after(chain, i);
    }
    subdivided.poses[subdivided.count++] = chain->poses[to];
    return subdivided;
}

void twist_bender_subdivide(const Pose poses[], int count, int span,
                            Pose subdivided[BENDER_STEPS + 1])
{
    PoseChain chain = {.count = count, .first = span, .last = span + 1};
    memcpy(chain.poses, poses, (size_t)count * sizeof *poses);
    for (int round = 0; round < BENDER_ROUNDS; round++)
        chain = subdivide_chain(&chain);
    memcpy(subdivided, &chain.poses[chain.first], (BENDER_STEPS + 1) * sizeof *subdivided);
}
