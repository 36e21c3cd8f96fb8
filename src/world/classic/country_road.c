#include "world/classic/country_road.h"

#include <glib.h>

#include "core/list.h"
#include "world/model/stream.h"

// Between its straight ends the road is a cubic B-spline of sideways offset over distance.
#define SPAN_LENGTH (105 * METRE)
#define POINTS_PER_SPAN 14
#define MIN_SWING 22 // percent of a span
#define MAX_SWING 62
#define S_BEND_PERCENT 75

static int spline(const int knots[4], int step)
{
    int64_t whole = POINTS_PER_SPAN, t = step, u = whole - t;
    int64_t weights[4] = {
        u * u * u,
        3 * t * t * t - 6 * t * t * whole + 4 * whole * whole * whole,
        3 * u * u * u - 6 * u * u * whole + 4 * whole * whole * whole,
        t * t * t,
    };
    int64_t sum = 0;
    for (int i = 0; i < 4; i++)
        sum += weights[i] * knots[i];
    return (int)(sum / (6 * whole * whole * whole));
}

// Three equal knots at each end make the curve leave and arrive straight.
static int *choose_knots(Random *random, int spans, int span_length, int drift)
{
    int *knots = NULL;
    int side = random_chance(random, 50) ? 1 : -1;
    for (int i = 0; i < spans + 3; i++) {
        int knot = drift * CLAMP(i - 2, 0, spans - 2) / (spans - 2);
        if (i >= 3 && i < spans) {
            side = random_chance(random, S_BEND_PERCENT) ? -side : side;
            knot += side * span_length * random_int(random, MIN_SWING, MAX_SWING) / 100;
        }
        arrput(knots, knot);
    }
    return knots;
}

static void add_point(CountryRoad *road, Vec2i point)
{
    Rect edges = rect_around(point, COUNTRY_ROAD_WIDTH / 2);
    Rect *bounds = &road->bounds;
    if (!road->points)
        *bounds = edges;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        ON(bounds->min, axis) = MIN(ON(bounds->min, axis), ON(edges.min, axis));
        ON(bounds->max, axis) = MAX(ON(bounds->max, axis), ON(edges.max, axis));
    }
    arrput(road->points, point);
}

CountryRoad *country_road_new(const TownPlan *from, const TownPlan *to, Axis axis)
{
    Direction forwards = direction_along(axis), sideways = direction_along(axis_across(axis));
    Vec2i start = rect_centre(town_junction(from, town_gate(from, forwards)));
    Vec2i end = rect_centre(town_junction(to, town_gate(to, direction_turned(forwards, 2))));
    bool has_crowd = axis == AXIS_Z && from->region.x == 0 && from->region.z == 0;
    int straight = has_crowd ? COUNTRY_ROAD_AVENUE : COUNTRY_ROAD_STRAIGHT;
    int length = rect_length((Rect){start, end}, axis) - straight - COUNTRY_ROAD_STRAIGHT;
    int spans = MAX(4, length / SPAN_LENGTH);

    Random random =
        stream_at(from->seed, axis == AXIS_X ? STREAM_ROAD_EAST : STREAM_ROAD_SOUTH, from->region);
    int *knots = choose_knots(&random, spans, length / spans,
                              rect_length((Rect){start, end}, axis_across(axis)));

    CountryRoad *road = g_new0(CountryRoad, 1);
    road->axis = axis;
    add_point(road, start);
    int steps = spans * POINTS_PER_SPAN;
    for (int i = 0; i <= steps; i++) {
        int span = MIN(i / POINTS_PER_SPAN, spans - 1);
        Vec2i ahead = spot_moved(start, forwards, straight + length * i / steps);
        int offset = spline(&knots[span], i - span * POINTS_PER_SPAN);
        add_point(road, spot_moved(ahead, sideways, offset));
    }
    add_point(road, end);
    arrfree(knots);
    return road;
}

void country_road_free(CountryRoad *road)
{
    arrfree(road->points);
    g_free(road);
}

static bool segment_is_near(Vec2i from, Vec2i to, Vec2i spot, int64_t distance)
{
    int64_t run_x = to.x - from.x, run_z = to.z - from.z;
    int64_t x = spot.x - from.x, z = spot.z - from.z;
    int64_t length_squared = run_x * run_x + run_z * run_z, along = x * run_x + z * run_z;
    if (along > length_squared) {
        x -= run_x;
        z -= run_z;
    } else if (along > 0) {
        int64_t across = x * run_z - z * run_x;
        return across * across <= distance * distance * length_squared;
    }
    return x * x + z * z <= distance * distance;
}

bool country_road_is_near(const CountryRoad *road, Vec2i spot, int distance)
{
    Rect reach = rect_around(spot, distance);
    if (!rect_touches(road->bounds, reach))
        return false;
    for (const Vec2i *point = road->points; point < &arrlast(road->points); point++) {
        if (ON(point[0], road->axis) > ON(reach.max, road->axis))
            break;
        if (ON(point[1], road->axis) >= ON(reach.min, road->axis) &&
            segment_is_near(point[0], point[1], spot, distance))
            return true;
    }
    return false;
}
