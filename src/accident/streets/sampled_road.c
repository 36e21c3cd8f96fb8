#include "accident/streets/sampled_road.h"

#include "core/list.h"

#define MIN_CHORD 0.01 // metres
#define MAX_HALVINGS 7 // of one cubic

// Metres.
static const struct {
    double gap;    // between its ends, at most
    double length; // at most
} ROUNDABOUT = {.gap = 1, .length = 400};

static void add_sample(SampledRoad *road, Vec2 position)
{
    RoadSample sample = {.position = position};
    if (arrlen(road->samples) > 0) {
        double chord = vec2_distance(arrlast(road->samples).position, position);
        if (chord < MIN_CHORD)
            return;
        sample.distance = arrlast(road->samples).distance + chord;
    }
    arrput(road->samples, sample);
}

static double distance_from_chord(const Vec2 cubic[4], int handle)
{
    double fraction = segment_nearest(cubic[0], cubic[3], cubic[handle]);
    return vec2_distance(vec2_lerp(cubic[0], cubic[3], fraction), cubic[handle]);
}

// De Casteljau's halving, so that a straight stretch is one chord however long it is.
// NOLINTNEXTLINE(misc-no-recursion)
static void add_cubic(SampledRoad *road, const Vec2 cubic[4], double tolerance, int halvings)
{
    if (halvings == 0 ||
        fmax(distance_from_chord(cubic, 1), distance_from_chord(cubic, 2)) <= tolerance) {
        add_sample(road, cubic[3]);
        return;
    }
    Vec2 between = vec2_lerp(cubic[1], cubic[2], 0.5);
    Vec2 halves[7] = {[0] = cubic[0],
                      [1] = vec2_lerp(cubic[0], cubic[1], 0.5),
                      [5] = vec2_lerp(cubic[2], cubic[3], 0.5),
                      [6] = cubic[3]};
    halves[2] = vec2_lerp(halves[1], between, 0.5);
    halves[4] = vec2_lerp(between, halves[5], 0.5);
    halves[3] = vec2_lerp(halves[2], halves[4], 0.5);
    add_cubic(road, halves, tolerance, halvings - 1);
    add_cubic(road, halves + 3, tolerance, halvings - 1);
}

// The tangent of the circle through a sample and its neighbours. The shorter chord counts for more,
// so a long straight is barely skewed by the bend at its end.
static Vec2 tangent_at(const RoadSample *samples, ptrdiff_t i)
{
    Vec2 in = vec2_sub(samples[i].position, samples[MAX(i - 1, 0)].position);
    Vec2 out = vec2_sub(samples[MIN(i + 1, arrlen(samples) - 1)].position, samples[i].position);
    Vec2 blend = vec2_add(vec2_scale(in, vec2_dot(out, out)), vec2_scale(out, vec2_dot(in, in)));
    if (vec2_length(blend) > 0)
        return vec2_unit(blend);
    return vec2_unit(i == 0 ? out : in);
}

SampledRoad sampled_road_new(const SceneRoad *road, double tolerance)
{
    SampledRoad sampled = {.width = road->width,
                           .lanes = road->lanes,
                           .one_way = road->one_way,
                           .omits_crossings = road->omits_crossings,
                           .name = road->name};
    add_sample(&sampled, road->points[0]);
    for (ptrdiff_t i = 0; i + 3 < arrlen(road->points); i += 3)
        add_cubic(&sampled, &road->points[i], tolerance, MAX_HALVINGS);
    if (arrlen(sampled.samples) == 1)
        add_sample(&sampled, vec2_add(road->points[0], (Vec2){2 * MIN_CHORD, 0}));
    for (ptrdiff_t i = 0; i < arrlen(sampled.samples); i++)
        sampled.samples[i].right = vec2_right(tangent_at(sampled.samples, i));
    double length = sampled_road_end(&sampled, 1);
    sampled.is_roundabout = road->one_way && length > road->width && length < ROUNDABOUT.length &&
                            vec2_within(road->points[0], arrlast(road->points), ROUNDABOUT.gap);
    return sampled;
}

double sampled_road_end(const SampledRoad *road, int direction)
{
    return direction > 0 ? arrlast(road->samples).distance : road->samples[0].distance;
}

void sampled_road_set_end(SampledRoad *road, int direction, double distance)
{
    RoadSample end = sampled_road_at(road, distance);
    size_t chord =
        (size_t)(sampled_road_chord(road, distance - direction * MIN_CHORD) - road->samples);
    if (direction > 0) {
        arrsetlen(road->samples, chord + 2);
        arrlast(road->samples) = end;
    } else {
        arrdeln(road->samples, 0, chord);
        road->samples[0] = end;
    }
}

const RoadSample *sampled_road_chord(const SampledRoad *road, double distance)
{
    ptrdiff_t low = 0, high = arrlen(road->samples) - 1;
    while (high - low > 1) {
        ptrdiff_t middle = (low + high) / 2;
        if (road->samples[middle].distance <= distance)
            low = middle;
        else
            high = middle;
    }
    return &road->samples[low];
}

RoadSample sampled_road_at(const SampledRoad *road, double distance)
{
    const RoadSample *from = sampled_road_chord(road, distance), *to = from + 1;
    double fraction = (distance - from->distance) / (to->distance - from->distance);
    return (RoadSample){.position = vec2_lerp(from->position, to->position, fraction),
                        .right =
                            vec2_unit(vec2_lerp(from->right, to->right, clamp(fraction, 0, 1))),
                        .distance = distance};
}

double sampled_road_project(const SampledRoad *road, Vec2 point, double guess)
{
    for (int step = 0; step < 3; step++) {
        RoadSample sample = sampled_road_at(road, guess);
        guess += vec2_dot(vec2_sub(point, sample.position), sample_forward(sample));
    }
    return guess;
}
