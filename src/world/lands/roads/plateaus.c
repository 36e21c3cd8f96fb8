#include "world/lands/roads/plateaus.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/road_surface.h"

#define FORK 0.3 // the cosine of the angle within which the curves of two roads matter

// Metres.
#define SPARE 0.4
#define TURNING_SPARE 2.5
#define FORK_STEP 2.0
#define FORK_REACH 60.0

RoadExit **road_exits_new(const Tile *tile)
{
    RoadExit **exits = NULL;
    for (ptrdiff_t i = 0; i < arrlen(tile->junctions); i++)
        arrput(exits, NULL);
    list_each (road, tile->roads) {
        for (int end = 0; end < 2; end++) {
            const Junction *junction = tile_junction(tile, end ? road->to : road->from);
            const Vec2 *point = end ? &arrlast(road->points) : road->points;
            if (junction && exits)
                arrput(exits[junction - tile->junctions],
                       ((RoadExit){(int)(road - tile->roads), end,
                                   vec2_unit(vec2_sub(point[end ? -1 : 1], *point))}));
        }
    }
    return exits;
}

void road_exits_free(RoadExit **exits)
{
    list_each (list, exits)
        arrfree(*list);
    arrfree(exits);
}

// Returns a list of points FORK_STEP apart, away from the junction.
static Vec2 *road_start(const Road *road, int end)
{
    Vec2 *line = NULL, *points = NULL;
    road_centre_line(road, end, &line);
    double length = fmin(polyline_length(line), FORK_REACH);
    polyline_sample(line, FORK_STEP, 2 + (int)(length / FORK_STEP), &points);
    arrfree(line);
    return points;
}

// Metres along a road to where it is clear of another that leaves at an acute angle. They reach so
// far from their centre lines.
static double fork_length(const Tile *tile, const RoadExit *own, const RoadExit *other, double gap)
{
    Vec2 *points = road_start(&tile->roads[own->road], own->end);
    Vec2 *beside = road_start(&tile->roads[other->road], other->end);
    int step = (int)fmin(gap / FORK_STEP, (double)arrlen(points));
    while (step < arrlen(points) && polyline_distance(beside, points[step]) < gap)
        step++;
    arrfree(points);
    arrfree(beside);
    return step * FORK_STEP;
}

// Metres along one road to its corner with another, if they reach so far from their centre lines.
static double corner_distance(const Tile *tile, const RoadExit *own, const RoadExit *other,
                              const double reach[2])
{
    double cosine = vec2_dot(own->direction, other->direction);
    double sine = fabs(vec2_cross(own->direction, other->direction));
    if (cosine < -M_SQRT1_2)
        return reach[0] * sine / (1 - cosine);
    if (cosine < FORK)
        return (reach[1] + reach[0] * cosine) / sine;
    return fork_length(tile, own, other, reach[1] + reach[0] * cosine);
}

double plateau_length(const Tile *tile, const Junction *junction, const RoadExit *exits,
                      const RoadExit *own)
{
    const Road *road = &tile->roads[own->road];
    if (arrlen(exits) == 1)
        return TURNING_SPARE + road_outer_radius(road);
    bool has_zebra =
        road->kind != ROAD_COUNTRY && (arrlen(exits) > 3 || junction->control == CONTROL_SIGNALS);
    double length = LEAST_PLATEAU;
    list_each (next, exits) {
        if (next == own)
            continue;
        const Road *other = &tile->roads[next->road];
        bool is_in_line = road_exits_are_in_line(own, next);
        double kerbs[] = {road_half_width(road), road_half_width(other)};
        double backs[] = {road_outer_half_width(road), road_outer_half_width(other)};
        double setback = corner_distance(tile, own, next, kerbs);
        if (is_in_line) {
            double taper = road_taper_length(kerbs[1] - kerbs[0]);
            length = fmax(length, taper);
            setback = fmax(setback, taper / 2);
        }
        setback += has_zebra ? CROSSING_END : is_in_line && arrlen(exits) == 2 ? 0 : KERB_ROUNDING;
        length = fmax(length, SPARE + fmax(setback, corner_distance(tile, own, next, backs)));
    }
    return length;
}
