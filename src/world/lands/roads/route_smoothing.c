#include "world/lands/roads/route_smoothing.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "core/geometry/smoothing.h"

// Metres.
#define SPACING 6.0      // of the samples
#define STRAIGHT 19.0    // at each end
#define ROAD_GAP 17.0    // from the centre line to the edge of another road
#define HAIRPIN_GAP 17.0 // between centre lines, where a road doubles back
#define RESERVE_GAP 8.0
#define NEAR_OTHERS 56.0 // a cell's clearance, beyond which nothing in it can be too near
#define BANK_HEIGHT 1.0  // above the water, of ground that a road may stray onto
#define SAGITTA 0.08     // between a curve and its chords
#define LEAST_RADIUS 13.0
#define HAIRPIN_RADIUS 22.0 // of the bulb that a turn is opened out to

#define FORK_SINE 0.66 // the gap that each metre from a junction must gain
#define ROUNDS 6
#define TIGHTENING 5.0   // on the weights round a fault, in each round
#define FAULT_REACH 4    // samples
#define HAIRPIN_REACH 14 // likewise
#define PINNED 1e6
#define BRIDGE_STIFFNESS 300.0

// The metres over which a route is smoothed on ground of `steep` slope.
static const struct {
    double hillside, steep;
    double hairpin; // round one that has been opened out
} SWEEP = {.hillside = 21, .steep = 0.3, .hairpin = 13};

typedef struct {
    Vec2 rough, smooth;
    double weight;
    bool is_wet; // where it was found
} RouteSample;

typedef struct {
    const RouteMap *map;
    const LandRegion *region;
    RouteSample *samples; // a list
    double spacing;       // metres
    int *edges;           // a list of those nearby
} RouteSmoother;

// The weight that smooths over a length in metres.
static double weight_for(double sweep)
{
    double sharpness = SPACING / sweep * SPACING / sweep;
    return sharpness * sharpness;
}

static void add_sample(RouteSmoother *smoother, Vec2 position)
{
    const RouteCell *cell = route_map_cell_near(smoother->map, position);
    double weight = weight_for(
        lerp(route_map_sweep(smoother->map), SWEEP.hillside, fmin(cell->slope / SWEEP.steep, 1)));
    arrput(smoother->samples, ((RouteSample){position, position, weight, cell->is_wet}));
}

static void take_samples(RouteSmoother *smoother, const Vec2 *rough)
{
    double length = polyline_length(rough);
    int count = (int)ceil(length / SPACING);
    smoother->spacing = length / count;
    Vec2 *points = NULL;
    polyline_sample(rough, smoother->spacing, count, &points);
    list_each (point, points)
        add_sample(smoother, *point);
    add_sample(smoother, arrlast(rough));
    arrfree(points);
    for (int i = 0; i * smoother->spacing <= STRAIGHT; i++)
        smoother->samples[i].weight = smoother->samples[count - i].weight = PINNED;
}

static void fit_spline(RouteSample *samples)
{
    SplineSample *xs = NULL, *zs = NULL;
    Vec2 origin = samples->rough;
    list_each (sample, samples) {
        double stiffness = sample->is_wet ? BRIDGE_STIFFNESS : 1;
        arrput(xs, ((SplineSample){sample->rough.x - origin.x, sample->weight, stiffness}));
        arrput(zs, ((SplineSample){sample->rough.z - origin.z, sample->weight, stiffness}));
    }
    smooth_samples(xs);
    smooth_samples(zs);
    for (ptrdiff_t i = 1; i + 1 < MIN(arrlen(xs), arrlen(zs)); i++)
        samples[i].smooth = vec2_add(origin, (Vec2){xs[i].value, zs[i].value});
    arrfree(xs);
    arrfree(zs);
}

static bool is_near_others(const RouteSmoother *smoother, Vec2 position, double from_end)
{
    const LandRegion *region = smoother->region;
    const RoadGraph *graph = &region->graph;
    if (from_end > STRAIGHT && motorway_clearance(&region->motorway, position) < 0)
        return true;
    if (route_map_cell_near(smoother->map, position)->clearance > NEAR_OTHERS)
        return false;
    list_each (reserve, region->reserves)
        if (from_end > STRAIGHT && polygon_distance(reserve->outline.corners,
                                                    reserve->outline.count, position) < RESERVE_GAP)
            return true;
    list_each (edge, smoother->edges) {
        double gap = ROAD_GAP + profile_outer_half_width(&graph->edges[*edge].profile);
        if (graph_edge_distance(graph, *edge, position) < fmin(gap, FORK_SINE * from_end))
            return true;
    }
    return false;
}

static bool is_near_itself(const RouteSmoother *smoother, int index)
{
    const RouteSample *samples = smoother->samples;
    int other = index + 1;
    for (double along = 0; other < arrlen(samples) && along < 2 * HAIRPIN_GAP; other++)
        along += vec2_distance(samples[other - 1].smooth, samples[other].smooth);
    while (other < arrlen(samples)) {
        double room = vec2_distance(samples[index].smooth, samples[other].smooth) - HAIRPIN_GAP;
        if (room < 0)
            return true;
        other += 1 + (int)(room / (2 * SPACING));
    }
    return false;
}

// About the radians of the turn at a sample, which must not be an end.
static double turn_at(const RouteSample *sample)
{
    return vec2_distance(vec2_unit(vec2_sub(sample->smooth, sample[-1].smooth)),
                         vec2_unit(vec2_sub(sample[1].smooth, sample->smooth)));
}

static double curvature_at(const RouteSample *sample)
{
    return 2 * turn_at(sample) / vec2_distance(sample[-1].smooth, sample[1].smooth);
}

static bool is_too_sharp(const RouteSample *sample)
{
    return curvature_at(sample) * LEAST_RADIUS > 1;
}

static bool has_strayed_into_water(const RouteSmoother *smoother, int index)
{
    int last = (int)arrlen(smoother->samples) - 1;
    for (int i = MAX(index - FAULT_REACH, 0); i <= MIN(index + FAULT_REACH, last); i++)
        if (smoother->samples[i].is_wet)
            return false;
    TerrainPoint ground = land_region_terrain(smoother->region, smoother->samples[index].smooth);
    return ground.height < ground.water + BANK_HEIGHT;
}

// Pushes the two legs of a turn apart, which makes a bulb of its tip.
static void open_hairpin(RouteSmoother *smoother, int tip)
{
    RouteSample *samples = smoother->samples;
    int reach = MIN(HAIRPIN_REACH, MIN(tip, (int)arrlen(samples) - 1 - tip));
    samples[tip].weight = fmax(samples[tip].weight, weight_for(SWEEP.hairpin));
    for (int step = 1; step <= reach; step++) {
        RouteSample *legs[] = {&samples[tip - step], &samples[tip + step]};
        double turns = fmin(step * SPACING / HAIRPIN_RADIUS / TAU, 0.25);
        double wanted = 2 * HAIRPIN_RADIUS * vec2_from_turns(turns).x *
                        smoothstep(2 * HAIRPIN_REACH, 0.4 * HAIRPIN_REACH, step);
        Vec2 across = vec2_sub(legs[1]->rough, legs[0]->rough);
        int movable = (legs[0]->weight < PINNED) + (legs[1]->weight < PINNED);
        for (int side = 0; side < 2; side++) {
            if (legs[side]->weight >= PINNED)
                continue;
            double push = fmax(wanted - vec2_length(across), 0) / movable;
            legs[side]->rough =
                vec2_add_scaled(legs[side]->rough, vec2_unit(across), side ? push : -push);
            legs[side]->weight =
                fmax(legs[side]->weight,
                     weight_for(lerp(SWEEP.hairpin, SWEEP.hillside, (double)step / HAIRPIN_REACH)));
        }
    }
}

// The sample at which the line turns most, within a few of one.
static int sharpest_near(const RouteSmoother *smoother, int index)
{
    int sharpest = index;
    for (int i = index; i <= MIN(index + 2 * FAULT_REACH, arrlen(smoother->samples) - 2); i++)
        sharpest = curvature_at(&smoother->samples[i]) > curvature_at(&smoother->samples[sharpest])
                       ? i
                       : sharpest;
    return sharpest;
}

static void scale_weights(RouteSmoother *smoother, int index, double factor, double *factors)
{
    int last = (int)arrlen(smoother->samples) - 1;
    for (int i = MAX(index - FAULT_REACH, 0); i <= MIN(index + FAULT_REACH, last); i++)
        factors[i] = factor;
}

// Holds the line nearer to the rough route wherever it has strayed, and opens it out where it turns
// too sharply. False if there was no such place. `is_sound` tells whether it could be built.
static bool reweigh_faults(RouteSmoother *smoother, bool *is_sound)
{
    int last = (int)arrlen(smoother->samples) - 1;
    Aabb inside = aabb_grow(smoother->region->bounds, -REGION_MARGIN);
    double *factors = g_new0(double, (size_t)last + 1);
    *is_sound = true;
    for (int i = 1; i < last; i++) {
        const RouteSample *sample = &smoother->samples[i];
        if (is_too_sharp(sample)) {
            i = sharpest_near(smoother, i);
            open_hairpin(smoother, i);
            i += FAULT_REACH;
            *is_sound = false;
        } else if (aabb_distance(inside, sample->smooth) > 0 || is_near_itself(smoother, i) ||
                   is_near_others(smoother, sample->smooth, MIN(i, last - i) * smoother->spacing)) {
            scale_weights(smoother, i, TIGHTENING, factors);
            *is_sound = false;
        } else if (i % 3 == 0 && has_strayed_into_water(smoother, i)) {
            scale_weights(smoother, i, sqrt(TIGHTENING), factors);
        }
    }
    bool has_fault = !*is_sound;
    for (int i = 0; i <= last; i++) {
        has_fault |= factors[i] > 0;
        if (factors[i] > 0 && smoother->samples[i].weight < PINNED)
            smoother->samples[i].weight *= factors[i];
    }
    g_free(factors);
    return has_fault;
}

// Returns a list of as few of the points as will draw the curve.
static Vec2 *thin_out(const RouteSample *samples)
{
    Vec2 *points = NULL;
    arrput(points, samples->smooth);
    double turned = 0;
    for (ptrdiff_t i = 1; i + 1 < arrlen(samples); i++) {
        turned += turn_at(&samples[i]);
        if (turned * vec2_distance(arrlast(points), samples[i + 1].smooth) > 4 * SAGITTA) {
            arrput(points, samples[i].smooth);
            turned = 0;
        }
    }
    arrput(points, arrlast(samples).smooth);
    return points;
}

Vec2 *route_smooth(const RouteMap *map, const LandRegion *region, const Vec2 *rough)
{
    RouteSmoother smoother = {map, region};
    take_samples(&smoother, rough);
    const RoadGraph *graph = &region->graph;
    Aabb area =
        aabb_grow(points_bounds(rough, (int)arrlen(rough)), 2 * ROAD_GAP + route_map_sweep(map));
    graph_each_edge (edge, graph)
        if (aabb_touches(area, aabb_spanning(graph_edge_point(graph, edge, 0),
                                             graph_edge_point(graph, edge, 1))))
            arrput(smoother.edges, edge);

    Vec2 *points = NULL;
    bool has_fault = true, is_sound;
    for (int round = 0; round < ROUNDS && has_fault; round++) {
        fit_spline(smoother.samples);
        has_fault = reweigh_faults(&smoother, &is_sound);
        if (is_sound) {
            arrfree(points);
            points = thin_out(smoother.samples);
        }
    }
    arrfree(smoother.samples);
    arrfree(smoother.edges);
    return points;
}
