#include "accident/motion/twist.h"

#include <string.h>

#define OVERREACH (9.0 / 8) // the four-point scheme's
#define NO_TURN 1e-9        // radians
#define MOST_POSES (BENDER_STEPS + 1 + 2 * BENDER_REACH)

typedef struct {
    Pose poses[MOST_POSES];
    int count;
    int first, last; // the ends of the span that is wanted
} Chain;

static Vec2 turned(Vec2 v, double angle)
{
    return vec2_add_scaled(vec2_scale(v, cos(angle)), vec2_right(v), sin(angle));
}

// Works from the chord, since the fixed point of a slight turn is too far off to be exact.
Pose twist(Pose from, double t, Pose to)
{
    double half = (to.heading - from.heading) / 2;
    double share = fabs(half) < NO_TURN ? t : sin(half * t) / sin(half);
    Vec2 chord = turned(vec2_sub(to.position, from.position), half * (t - 1));
    return (Pose){vec2_add_scaled(from.position, chord, share), from.heading + 2 * half * t};
}

static double arc_over_chord(double turn)
{
    return fabs(turn) < NO_TURN ? 1 : turn / 2 / sin(turn / 2);
}

Vec2 twist_velocity(Pose from, double t, Pose to)
{
    double turn = to.heading - from.heading;
    Vec2 chord = vec2_sub(to.position, from.position);
    return vec2_scale(turned(chord, turn * (t - 0.5)), arc_over_chord(turn));
}

double twist_length(Pose from, Pose to)
{
    return vec2_distance(from.position, to.position) * arc_over_chord(to.heading - from.heading);
}

Pose twist_bend(Pose a, Pose b, Pose c, Pose d)
{
    return twist(twist(a, OVERREACH, b), 0.5, twist(d, OVERREACH, c));
}

// Past either end of the chain, the last twist carries on, which keeps a circle round.
static Pose bend_after(const Chain *chain, int i)
{
    Pose b = chain->poses[i];
    Pose c = chain->poses[i + 1];
    Pose a = i > 0 ? chain->poses[i - 1] : twist(b, -1, c);
    Pose d = i + 2 < chain->count ? chain->poses[i + 2] : twist(b, 2, c);
    return twist_bend(a, b, c, d);
}

// One round, which drops the poses that no longer have a say in the span.
static Chain bend_chain(const Chain *chain)
{
    int from = chain->first > 0 ? chain->first - 1 : 0;
    int to = chain->last + 1 < chain->count ? chain->last + 1 : chain->last;
    Chain bent = {.first = 2 * (chain->first - from), .last = 2 * (chain->last - from)};
    for (int i = from; i < to; i++) {
        bent.poses[bent.count++] = chain->poses[i];
        bent.poses[bent.count++] = bend_after(chain, i);
    }
    bent.poses[bent.count++] = chain->poses[to];
    return bent;
}

void twist_bend_span(const Pose poses[], int count, int span, Pose bent[BENDER_STEPS + 1])
{
    Chain chain = {.count = count, .first = span, .last = span + 1};
    memcpy(chain.poses, poses, (size_t)count * sizeof *poses);
    for (int round = 0; round < BENDER_ROUNDS; round++)
        chain = bend_chain(&chain);
    memcpy(bent, &chain.poses[chain.first], (BENDER_STEPS + 1) * sizeof *bent);
}
