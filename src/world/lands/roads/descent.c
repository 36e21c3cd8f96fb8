// Each leg steers along the slope so as to fall at an even grade. It is then cut back to the best
// place for a hairpin, which is a half circle towards the valley.
#include "world/lands/roads/descent.h"

#include <glib.h>

#include "core/geometry/rotation.h"

// Metres.
#define STEP 7.0
#define LOOK_AHEAD 34.0
#define LEAST_RADIUS 38.0 // within a leg
#define LEAST_LEG 70.0
#define LONGEST_TRAVERSE 900.0 // that the first leg has beyond the usual, to get round the mountain
#define OWN_GAP 23.0           // between the centre lines of two legs
#define CLEARANCE 36.0         // from other roads, reserves and the margin
#define LONGEST_BRIDGE 100.0
#define MOST_CUT 1.5 // that a leg aims to be under level ground

#define NEIGHBOURS 14 // points before one, which may be as near to it as they like
#define MOST_HAIRPINS 16
#define LEAST_FALL 0.035  // the grade of the ground along a leg
#define HAIRPIN_SLOPE 0.8 // of the steepest ground for a leg
#define OVERRUN 1.6       // times its best length, that a leg may have
#define LEVEL 0.02        // the square of a slope on which steering gains little

// A descent ends where a link would cost so little, on ground that is no steeper.
static const struct {
    double cost, slope;
} FEET[] = {{750, INFINITY}, {1500, 0.24}, {3800, 0.13}};

typedef struct {
    const Mountainside *mountain;
    const Vec2 *other;
    Descent descent;
} Tracer;

static const RouteCell *cell_at(const Tracer *tracer, Vec2 position)
{
    return route_map_cell_near(tracer->mountain->map, position);
}

static double height_at(const Tracer *tracer, Vec2 position)
{
    return route_map_height(tracer->mountain->map, position);
}

// By which the ground rises to the right.
static double side_slope(const Tracer *tracer, Vec2 position, Vec2 heading)
{
    const double reach = HEIGHT_GRID_STEP / 2;
    Vec2 right = vec2_scale(vec2_right(heading), reach);
    return (height_at(tracer, vec2_add(position, right)) -
            height_at(tracer, vec2_sub(position, right))) /
           (2 * reach);
}

static bool is_near_any(const Vec2 *points, ptrdiff_t first, ptrdiff_t end, Vec2 position)
{
    for (ptrdiff_t i = first; i < end;) {
        double room = vec2_distance(points[i], position) - OWN_GAP;
        if (room < 0)
            return true;
        i += 1 + (int)(room / STEP);
    }
    return false;
}

// Whether a point could follow the first `count`.
static bool has_room(const Tracer *tracer, ptrdiff_t count, Vec2 position)
{
    return cell_at(tracer, position)->clearance >= CLEARANCE &&
           !is_near_any(tracer->descent.points, 0, count - NEIGHBOURS, position) &&
           !is_near_any(tracer->other, MAX(NEIGHBOURS - count, 0), arrlen(tracer->other), position);
}

static bool is_foot(const Tracer *tracer, Vec2 position)
{
    const RouteCell *cell = cell_at(tracer, position);
    double cost = tracer->mountain->link_costs[cell - route_map_cell(tracer->mountain->map, 0)];
    for (size_t i = 0; i < G_N_ELEMENTS(FEET); i++)
        if (cost < FEET[i].cost && cell->slope < FEET[i].slope)
            return !cell->is_wet;
    return false;
}

// To the right, in turns a metre: pure pursuit of the place ahead that has a height.
static double steering(const Tracer *tracer, Vec2 position, Vec2 heading, double height)
{
    Vec2 ahead = vec2_add_scaled(position, heading, LOOK_AHEAD);
    double slope = side_slope(tracer, ahead, heading);
    double aside = (height - height_at(tracer, ahead)) * slope / (slope * slope + LEVEL);
    return clamp(2 * aside / (LOOK_AHEAD * LOOK_AHEAD), -1 / LEAST_RADIUS, 1 / LEAST_RADIUS) / TAU;
}

// Goes on until it is blocked or too long. True if it has come to the foot.
static bool add_leg(Tracer *tracer, Vec2 heading, double length)
{
    const PassSpec *spec = tracer->mountain->spec;
    Vec2 position = arrlast(tracer->descent.points);
    // A hairpin drops across the slope faster than a road can, and the legs make up for that.
    double hairpin =
        M_PI * spec->radius * spec->grade - 2 * spec->radius * cell_at(tracer, position)->slope;
    double fall = clamp(spec->grade + hairpin / length, LEAST_FALL, spec->grade);
    double height = height_at(tracer, position), turn = 0, bridge = 0;
    for (int step = 0; step * STEP < OVERRUN * length; step++) {
        turn = (turn + steering(tracer, position, heading, height - fall * LOOK_AHEAD)) / 2;
        heading = vec2_turned(heading, turn * STEP);
        position = vec2_add_scaled(position, heading, STEP);
        const RouteCell *cell = cell_at(tracer, position);
        double ground = height_at(tracer, position);
        height = fmax(height - fall * STEP, fmin(height, ground - MOST_CUT));
        bridge = cell->is_wet ? bridge + STEP : 0;
        if (cell->slope > spec->steepest || bridge > LONGEST_BRIDGE ||
            ground - height > spec->earthworks || height - ground > 2 * spec->earthworks ||
            !has_room(tracer, arrlen(tracer->descent.points), position))
            return false;
        arrput(tracer->descent.points, position);
        if (step * STEP > LEAST_LEG / 2 && is_foot(tracer, position))
            return true;
    }
    return false;
}

// Fills `arc` with a hairpin from one of the points. Returns the slope across it, or INFINITY if it
// cannot be built.
static double try_hairpin(const Tracer *tracer, ptrdiff_t from, Vec2 arc[HAIRPIN_PIECES])
{
    const PassSpec *spec = tracer->mountain->spec;
    const Vec2 *start = &tracer->descent.points[from];
    Vec2 heading = vec2_unit(vec2_sub(*start, start[-1]));
    double side = side_slope(tracer, *start, heading) > 0 ? -1 : 1;
    Vec2 inwards = vec2_scale(vec2_right(heading), side * spec->radius);
    Vec2 centre = vec2_add(*start, inwards);
    double slope = (height_at(tracer, *start) - height_at(tracer, vec2_add(centre, inwards))) /
                   (2 * spec->radius);
    if (slope < spec->grade || slope > HAIRPIN_SLOPE * spec->steepest)
        return INFINITY;
    for (int i = 0; i < HAIRPIN_PIECES; i++) {
        arc[i] = vec2_sub(centre, vec2_turned(inwards, side * (i + 1) / (2 * HAIRPIN_PIECES)));
        if (cell_at(tracer, arc[i])->is_wet || !has_room(tracer, from, arc[i]))
            return INFINITY;
    }
    return slope;
}

// Ends the leg that starts at a point with a hairpin, on easy ground and near its best length. Sets
// the heading out of that, or returns false.
static bool turn_back(Tracer *tracer, ptrdiff_t first, double length, Vec2 *heading)
{
    Descent *descent = &tracer->descent;
    Vec2 arc[HAIRPIN_PIECES];
    ptrdiff_t best = -1;
    double least = INFINITY;
    for (ptrdiff_t i = arrlen(descent->points) - 1; (double)(i - first) * STEP >= LEAST_LEG;
         i -= 2) {
        double cost = fabs((double)(i - first) * STEP / length - 1) / 2;
        if (cost < least)
            cost += try_hairpin(tracer, i, arc) / tracer->mountain->spec->steepest;
        best = cost < least ? i : best;
        least = fmin(least, cost);
    }
    if (best < 0)
        return false;
    try_hairpin(tracer, best, arc);
    *heading = vec2_unit(vec2_sub(descent->points[best - 1], descent->points[best]));
    arrsetlen(descent->points, (size_t)best + 1);
    for (int i = 0; i < HAIRPIN_PIECES; i++)
        arrput(descent->points, arc[i]);
    arrput(descent->hairpins, (int)best);
    return true;
}

// False if the ground falls away too fast anywhere for cut and fill to even it out.
static bool measure(Tracer *tracer)
{
    const PassSpec *spec = tracer->mountain->spec;
    Descent *descent = &tracer->descent;
    double on_fill = height_at(tracer, descent->points[0]), sum = 0;
    for (const Vec2 *point = descent->points + 1; point <= &arrlast(descent->points); point++) {
        double ground = height_at(tracer, *point);
        on_fill = fmax(on_fill - spec->steepest_grade * vec2_distance(point[-1], *point), ground);
        double depth = (on_fill - ground) / 2;
        if (depth > spec->earthworks)
            return false;
        sum += depth + spec->profile.width / 2 * cell_at(tracer, *point)->slope;
    }
    descent->roughness = sum / (double)arrlen(descent->points);
    return true;
}

Descent descent_trace(const Mountainside *mountain, Vec2 summit, Vec2 heading, const Vec2 *other,
                      Random *random)
{
    const PassSpec *spec = mountain->spec;
    Tracer tracer = {mountain, other};
    Descent *descent = &tracer.descent;
    arrput(descent->points, summit);
    double traverse = random_real(random, 0.25, 1);
    while (arrlen(descent->hairpins) <= MOST_HAIRPINS) {
        double steepness = cell_at(&tracer, arrlast(descent->points))->slope / spec->steepest;
        double length =
            lerp(spec->leg.low, spec->leg.high, steepness) * random_real(random, 0.8, 1.2) +
            (descent->hairpins ? 0 : LONGEST_TRAVERSE * traverse * traverse);
        ptrdiff_t first = arrlen(descent->points) - 1;
        if (add_leg(&tracer, heading, length)) {
            if (measure(&tracer))
                return *descent;
            break;
        }
        if (!turn_back(&tracer, first, length, &heading))
            break;
    }
    descent_free(descent);
    return (Descent){0};
}

void descent_free(Descent *descent)
{
    arrfree(descent->points);
    arrfree(descent->hairpins);
}
