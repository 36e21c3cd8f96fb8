#include "world/streets/parking_bays.h"

#include "core/geometry/polyline.h"
#include "core/list.h"

// Metres.
#define AISLE_GAP 0.1   // between an aisle and its bays
#define OVERHANG 0.6    // by which a bay may reach out of its car park
#define MIN_SPACING 4.1 // between the middles of bays in different rows

#define MAX_BAYS 1000 // in one parcel, which bounds the time

typedef struct {
    const Parcel *parcel;
    const Road *const *roads;
    Vec2 *taken; // a list: the middles of the bays so far
    BayRow *rows;
} BayPlanner;

static bool is_in_car_park(const Parcel *parcel, Vec2 point, double margin)
{
    list_each (area, parcel->areas)
        if (area->cover == COVER_CAR_PARK &&
            holed_polygon_distance(&area->polygon, point) <= margin)
            return true;
    return false;
}

// What lies beyond the parcel is not known, so it is taken to be more of the car park.
static bool is_free(const BayPlanner *planner, Vec2 point)
{
    const Parcel *parcel = planner->parcel;
    if (polygon_contains(parcel->outline, (int)arrlen(parcel->outline), point) &&
        !is_in_car_park(parcel, point, OVERHANG))
        return false;
    list_each (each, planner->roads) {
        const Road *road = *each;
        double reach = fmax(road->pavements[0], road->pavements[1]);
        if (aabb_distance(road->bounds, point) <= reach &&
            polyline_distance(road->points, point) < road->width / 2 + reach)
            return false;
    }
    return true;
}

// `earlier` counts the bays of other rows.
static bool has_room(const BayPlanner *planner, Pose corner, ptrdiff_t earlier)
{
    Vec2 middle = pose_point(corner, BAY_WIDTH / 2, BAY_DEPTH / 2);
    if (!is_in_car_park(planner->parcel, middle, 0))
        return false;
    for (ptrdiff_t i = 0; i < earlier; i++)
        if (vec2_distance(planner->taken[i], middle) < MIN_SPACING)
            return false;
    for (int i = 0; i < 4; i++)
        if (!is_free(planner, pose_point(corner, i % 2 ? BAY_WIDTH : 0, i / 2 ? BAY_DEPTH : 0)))
            return false;
    return true;
}

// To the right of a straight part of an aisle.
static void add_rows(BayPlanner *planner, const Road *aisle, Vec2 from, Vec2 to)
{
    Pose line = {from, vec2_heading(vec2_sub(to, from))};
    Interval part =
        segment_clip(from, to, aabb_grow(planner->parcel->bounds, aisle->width + BAY_DEPTH));
    double bays = vec2_distance(from, to) / BAY_WIDTH;
    ptrdiff_t earlier = arrlen(planner->taken);
    bool in_row = false;
    for (int bay = (int)(fmin(part.enter, 1) * bays); bay + 1 <= part.leave * bays; bay++) {
        Pose corner = {pose_point(line, bay * BAY_WIDTH, aisle->width / 2 + AISLE_GAP),
                       line.heading};
        if (arrlen(planner->taken) == MAX_BAYS || !has_room(planner, corner, earlier)) {
            in_row = false;
            continue;
        }
        if (!in_row)
            arrput(planner->rows, ((BayRow){corner}));
        in_row = ++arrlast(planner->rows).count < MAX_ROW_BAYS;
        arrput(planner->taken, pose_point(corner, BAY_WIDTH / 2, BAY_DEPTH / 2));
    }
}

BayRow *parking_bays_new(const Parcel *parcel, const Road *const *roads)
{
    BayPlanner planner = {parcel, roads};
    list_each (each, roads) {
        const Road *road = *each;
        if (road->kind != ROAD_SERVICE || road->heights)
            continue;
        for (const Vec2 *point = road->points; point < &arrlast(road->points); point++) {
            add_rows(&planner, road, point[0], point[1]);
            add_rows(&planner, road, point[1], point[0]);
        }
    }
    arrfree(planner.taken);
    return planner.rows;
}
