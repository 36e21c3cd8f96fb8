#include "accident/streets/markings.h"

#include "core/list.h"

#define MOST_STRIPES 400000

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

static bool has_paint_left(const StreetLayout *layout)
{
    return arrlen(layout->stripes) < MOST_STRIPES;
}

// One stripe for each chord that it covers.
static void add_line(StreetLayout *layout, const SampledRoad *road, double from, double to,
                     double right, StripeKind kind)
{
    Stripe stripe = {.to = sample_beside(sampled_road_at(road, from), right),
                     .width = PAINT.line_width,
                     .kind = kind};
    const RoadSample *next = sampled_road_chord(road, from) + 1;
    for (bool done = false; !done && has_paint_left(layout); next++) {
        done = next == &arrlast(road->samples) || next->distance >= to;
        stripe.from = stripe.to;
        stripe.to = sample_beside(done ? sampled_road_at(road, to) : *next, right);
        arrput(layout->stripes, stripe);
    }
}

// A whole number of dashes, with half a gap at each end so that roads in line keep the rhythm.
static void add_lines(StreetLayout *layout, const SampledRoad *road, double from, double to)
{
    if (road->lanes == 0 || to - from < PAINT.dash)
        return;
    add_line(layout, road, from, to, 0, STRIPE_CENTRE);
    long dashes = lround((to - from) / PAINT.period);
    for (long dash = 0; dash < dashes && road->lanes > 1 && has_paint_left(layout); dash++) {
        double start = lerp(from, to, ((double)dash + 0.5) / (double)dashes) - PAINT.dash / 2;
        for (int lane = 1 - road->lanes; lane < road->lanes; lane++)
            if (lane != 0)
                add_line(layout, road, start, start + PAINT.dash,
                         lane * road->width / (2 * road->lanes), STRIPE_LANE);
    }
}

static void add_zebra(StreetLayout *layout, const SampledRoad *road, double from, double to)
{
    RoadSample near = sampled_road_at(road, from), far = sampled_road_at(road, to);
    int bars = (int)(road->width / PAINT.zebra_pitch);
    for (int bar = 0; bar < bars && has_paint_left(layout); bar++) {
        double right = (bar - (bars - 1) / 2.0) * PAINT.zebra_pitch;
        Stripe stripe = {sample_beside(near, right), sample_beside(far, right),
                         PAINT.zebra_pitch / 2, STRIPE_ZEBRA};
        arrput(layout->stripes, stripe);
    }
}

// Marks the arm that leaves a junction at `edge`. Returns the distance of its stop line.
static double add_mouth(StreetLayout *layout, const SampledRoad *road, double edge, int way,
                        bool zebra)
{
    if (zebra && road->lanes > 0)
        add_zebra(layout, road, edge, edge + way * PAINT.zebra_length);
    RoadSample stop = sampled_road_at(road, edge + way * (PAINT.zebra_length + PAINT.stop_gap));
    Approach approach = {{sample_beside(stop, -way * road->width / 2),
                          vec2_heading(vec2_scale(sample_forward(stop), -way))},
                         road->width / 2};
    arrput(layout->approaches, approach);
    return stop.distance;
}

// The road between two clearings. Where it is too short for both zebras, it has neither.
static void mark_stretch(StreetLayout *layout, const SampledRoad *road, Clearing before,
                         Clearing after)
{
    double from = before.to, to = after.from;
    int mouths = before.crossroads + after.crossroads;
    if (to - from < mouths * (PAINT.zebra_length + PAINT.stop_gap))
        return;
    if (before.crossroads)
        from = add_mouth(layout, road, from, 1, !before.has_priority);
    if (after.crossroads)
        to = add_mouth(layout, road, to, -1, !after.has_priority);
    add_lines(layout, road, from, to);
}

static int along_roads(const void *first, const void *second)
{
    const Clearing *a = first, *b = second;
    return a->road != b->road ? a->road - b->road : (a->from > b->from) - (a->from < b->from);
}

void markings_add(StreetLayout *layout, Clearing *clearings, const SceneSign *signs)
{
    if (clearings)
        qsort(clearings, arrlenu(clearings), sizeof *clearings, along_roads);
    for (int i = 0, next = 0; i < arrlen(layout->roads); i++) {
        const SampledRoad *road = &layout->roads[i];
        Clearing before = {.to = sampled_road_end(road, -1)};
        for (; next < arrlen(clearings) && clearings[next].road == i; next++) {
            mark_stretch(layout, road, before, clearings[next]);
            if (clearings[next].to >= before.to)
                before = clearings[next];
        }
        mark_stretch(layout, road, before, (Clearing){.from = sampled_road_end(road, 1)});
    }
    list_each (sign, signs) {
        Stripe line = {sign->pose.position, pose_point(sign->pose, 0, -sign->stop_line_length),
                       PAINT.stop_width, STRIPE_STOP};
        if (sign->stop_line_length > 0)
            arrput(layout->stripes, line);
    }
}
