#include "accident/streets/markings.h"

#include "core/list.h"

#define MAX_STRIPES 400000

// All in metres.
static const struct {
    double line_width, dash, period;
    double zebra_length, zebra_pitch;
    double stop_gap, stop_width; // from the zebra to the middle of the line
} PAINT = {.line_width = 0.15,
           .dash = 2,
           .period = 5,
           .zebra_length = 3,
           .zebra_pitch = 1,
           .stop_gap = 1,
           .stop_width = 0.4};

static bool has_room(const Markings *markings)
{
    return arrlen(markings->stripes) < MAX_STRIPES;
}

// One stripe for each chord that it covers.
static void add_line(Markings *markings, const SampledRoad *road, double from, double to,
                     double right, StripeKind kind)
{
    Stripe stripe = {.to = sample_beside(sampled_road_at(road, from), right),
                     .width = PAINT.line_width,
                     .kind = kind};
    const RoadSample *next = sampled_road_chord(road, from) + 1;
    for (bool done = false; !done && has_room(markings); next++) {
        done = next == &arrlast(road->samples) || next->distance >= to;
        stripe.from = stripe.to;
        stripe.to = sample_beside(done ? sampled_road_at(road, to) : *next, right);
        arrput(markings->stripes, stripe);
    }
}

// A whole number of dashes, with half a gap at each end so that roads in line keep the rhythm.
static void add_lines(Markings *markings, const SampledRoad *road, double from, double to)
{
    if (road->lanes == 0 || to - from < PAINT.dash)
        return;
    add_line(markings, road, from, to, 0, STRIPE_CENTRE);
    long dashes = lround((to - from) / PAINT.period);
    for (long dash = 0; dash < dashes && road->lanes > 1 && has_room(markings); dash++) {
        double start = lerp(from, to, ((double)dash + 0.5) / (double)dashes) - PAINT.dash / 2;
        for (int lane = 1 - road->lanes; lane < road->lanes; lane++)
            if (lane != 0)
                add_line(markings, road, start, start + PAINT.dash,
                         lane * road->width / (2 * road->lanes), STRIPE_LANE);
    }
}

static void add_zebra(Markings *markings, const SampledRoad *road, double from, double to)
{
    RoadSample near = sampled_road_at(road, from), far = sampled_road_at(road, to);
    int bars = (int)(road->width / PAINT.zebra_pitch);
    for (int bar = 0; bar < bars && has_room(markings); bar++) {
        double right = (bar - (bars - 1) / 2.0) * PAINT.zebra_pitch;
        Stripe stripe = {.from = sample_beside(near, right),
                         .to = sample_beside(far, right),
                         .width = PAINT.zebra_pitch / 2,
                         .kind = STRIPE_ZEBRA};
        arrput(markings->stripes, stripe);
    }
}

// Marks the arm that leaves a junction at `edge`. Returns the distance of its stop line.
static double add_approach(Markings *markings, const SampledRoad *road, double edge, int direction,
                           bool zebra)
{
    if (zebra && road->lanes > 0)
        add_zebra(markings, road, edge, edge + direction * PAINT.zebra_length);
    RoadSample stop =
        sampled_road_at(road, edge + direction * (PAINT.zebra_length + PAINT.stop_gap));
    Approach approach = {.pose = {sample_beside(stop, -direction * road->width / 2),
                                  vec2_heading(vec2_scale(sample_forward(stop), -direction))},
                         .stop_line_length = road->width / 2};
    arrput(markings->approaches, approach);
    return stop.distance;
}

// Paints the road between two junctions. Where it is too short for both zebras, it has neither.
static void mark_between(Markings *markings, const SampledRoad *road, JunctionSpan before,
                         JunctionSpan after)
{
    double from = before.to, to = after.from;
    int approaches = before.crossroads + after.crossroads;
    if (to - from < approaches * (PAINT.zebra_length + PAINT.stop_gap))
        return;
    if (before.crossroads)
        from = add_approach(markings, road, from, 1, !before.has_priority);
    if (after.crossroads)
        to = add_approach(markings, road, to, -1, !after.has_priority);
    add_lines(markings, road, from, to);
}

static int by_road_and_distance(const void *first, const void *second)
{
    const JunctionSpan *a = first, *b = second;
    return a->road != b->road ? a->road - b->road : (a->from > b->from) - (a->from < b->from);
}

Markings markings_new(const SampledRoad *roads, JunctionSpan *spans, const SceneSign *signs)
{
    Markings markings = {0};
    list_sort(spans, by_road_and_distance);
    for (int i = 0, next = 0; i < arrlen(roads); i++) {
        const SampledRoad *road = &roads[i];
        JunctionSpan before = {.to = sampled_road_end(road, -1)};
        for (; next < arrlen(spans) && spans[next].road == i; next++) {
            mark_between(&markings, road, before, spans[next]);
            if (spans[next].to >= before.to)
                before = spans[next];
        }
        mark_between(&markings, road, before, (JunctionSpan){.from = sampled_road_end(road, 1)});
    }
    list_each (sign, signs) {
        Stripe line = {.from = sign->pose.position,
                       .to = scene_sign_line_end(sign),
                       .width = PAINT.stop_width,
                       .kind = STRIPE_STOP};
        if (sign->stop_line_length > 0)
            arrput(markings.stripes, line);
    }
    return markings;
}
