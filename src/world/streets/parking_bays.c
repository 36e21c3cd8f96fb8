#include "world/streets/parking_bays.h"

#include "core/geometry/polyline.h"
#include "core/list.h"

// Metres.
#define AISLE_GAP 0.1   // between an aisle and its bays
#define OVERHANG 0.6    // by which a bay may reach out of its car park
#define MIN_SPACING 4.1 // between the middles of bays in different rows

#define MIN_ROW_BAYS 4 // or else it looks like stray paint
#define MAX_BAYS 1000  // in one parcel, which bounds the time

typedef struct {
    const Parcel *parcel;
    const Road *const *roads;
    Vec2 *taken; // a list: the middles of the bays so far
    BayRow *rows;
} BayPlanner;

// A straight part of an aisle.
typedef struct {
    const Road *road;
    Vec2 from, to;
} Straight;

static bool is_in_parcel(const Parcel *parcel, Vec2 point)
{
    return polygon_contains(parcel->outline, (int)arrlen(parcel->outline), point);
}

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
    if (is_in_parcel(parcel, point) && !is_in_car_park(parcel, point, OVERHANG))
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

// Takes back the last row if it is very short, unless it may carry on from another or into the next
// parcel.
static void end_row(BayPlanner *planner)
{
    BayRow row = arrlast(planner->rows);
    Vec2 before = pose_point(row.start, -BAY_WIDTH / 2, BAY_DEPTH / 2);
    Vec2 after = pose_point(row.start, (row.count + 0.5) * BAY_WIDTH, BAY_DEPTH / 2);
    ptrdiff_t others = arrlen(planner->taken) - row.count;
    if (row.count >= MIN_ROW_BAYS || !is_in_parcel(planner->parcel, before) ||
        !is_in_parcel(planner->parcel, after) ||
        (others > 0 && vec2_distance(planner->taken[others - 1], before) < AISLE_GAP))
        return;
    arrsetlen(planner->taken, others);
    arrdel(planner->rows, arrlen(planner->rows) - 1);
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
    // Bays start on a grid, so that the lines of rows that stand back to back meet.
    double grid = vec2_dot(from, vec2_from_heading(line.heading)) / BAY_WIDTH;
    double shift = ceil(grid - 1e-6) - grid;
    for (int bay = (int)(fmin(part.enter, 1) * bays); bay + shift + 1 <= part.leave * bays; bay++) {
        Pose corner = {pose_point(line, (bay + shift) * BAY_WIDTH, aisle->width / 2 + AISLE_GAP),
                       line.heading};
        if (arrlen(planner->taken) == MAX_BAYS || !has_room(planner, corner, earlier)) {
            if (in_row)
                end_row(planner);
            in_row = false;
            continue;
        }
        if (!in_row)
            arrput(planner->rows, ((BayRow){corner}));
        in_row = ++arrlast(planner->rows).count < MAX_ROW_BAYS;
        arrput(planner->taken, pose_point(corner, BAY_WIDTH / 2, BAY_DEPTH / 2));
    }
    if (in_row)
        end_row(planner);
}

static int longest_first(const void *first, const void *second)
{
    const Straight *a = first, *b = second;
    double lead = vec2_distance(a->from, a->to) - vec2_distance(b->from, b->to);
    return (lead < 0) - (lead > 0);
}

BayRow *parking_bays_new(const Parcel *parcel, const Road *const *roads)
{
    BayPlanner planner = {parcel, roads};
    Straight *straights = NULL;
    list_each (each, roads) {
        const Road *road = *each;
        if (road->kind != ROAD_SERVICE || road->heights)
            continue;
        for (const Vec2 *point = road->points; point < &arrlast(road->points); point++)
            arrput(straights, ((Straight){road, point[0], point[1]}));
    }
    // So the main aisles get whole rows, and those that join their ends get what is left.
    list_sort(straights, longest_first);
    list_each (straight, straights) {
        add_rows(&planner, straight->road, straight->from, straight->to);
        add_rows(&planner, straight->road, straight->to, straight->from);
    }
    arrfree(straights);
    arrfree(planner.taken);
    return planner.rows;
}
