#include "world/layout/plots/rows.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"

#define MAX_CORNERS 6 // of a footprint
#define MAX_RUN 32    // plots

// Lengths are in metres.
static const struct {
    double tolerance; // by which a centre line is simplified
    double graze;     // by which the building line may enter what it runs beside
    double smoothing; // each way along it, over which a party wall is set square to it
    double anchor;    // behind the middle of a front: what trimming must keep
    double shallow;   // the least depth of each of two rows that stand back to back
    double thinnest;  // the least of twice a plot's area over its perimeter
    double chamfer;   // the length of one
    double sharp;     // the cosine of the angle under which a corner must have one
    double blunt;     // and of that over which it needs none
    double parallel;  // the cosine of the angle within which a street lies behind a row
    double slant;     // the sine of the least angle between a front and an end wall
} ROWS = {.tolerance = 0.08,
          .graze = 0.3,
          .smoothing = 4,
          .anchor = 2,
          .shallow = 8.5,
          .thinnest = 2.9,
          .chamfer = 3.6,
          .sharp = 0.5,
          .blunt = -0.35,
          .parallel = 0.8,
          .slant = 0.6};

// Where a wall between plots meets the building line.
typedef struct {
    double along; // metres
    Vec2 ahead;   // the wall's unit normal, on the side further along; zero if it is square
} Station;

// A stretch of the building line.
typedef struct {
    Station from, to;
} Stretch;

typedef struct {
    const RowCutter *cutter;
    Vec2 *line;    // a list: the building line
    double margin; // metres that plots keep from all else
} Row;

static bool is_detached(const RowShape *shape)
{
    return shape->run[1] == 1;
}

static double draw(const Row *row, const double range[2])
{
    return random_real(row->cutter->random, range[0], range[1]);
}

static Vec2 *building_line(const Vec2 *centre_line, double offset)
{
    Vec2 *simple = polyline_simplified(centre_line, ROWS.tolerance), *line = NULL;
    for (ptrdiff_t i = 0, last = arrlen(simple) - 1; i <= last; i++) {
        ptrdiff_t before = MAX(i, 1), after = MIN(i + 1, last);
        Vec2 in = vec2_unit(vec2_sub(simple[before], simple[before - 1]));
        Vec2 out = vec2_unit(vec2_sub(simple[after], simple[after - 1]));
        Vec2 mitre = vec2_scale(vec2_right(vec2_add(in, out)), 1 / fmax(1 + vec2_dot(in, out), 1));
        Vec2 point = vec2_add_scaled(simple[i], mitre, offset);
        // Inside a tight bend, it would run backwards.
        if (i == 0 || vec2_dot(vec2_sub(point, arrlast(line)), in) > ROWS.tolerance)
            arrput(line, point);
    }
    arrfree(simple);
    return line;
}

// The outward normal of the edge that a point on an outline lies on.
static Vec2 normal_at(const ConvexPolygon *outline, Vec2 point)
{
    Vec2 best = {0};
    double furthest = -INFINITY;
    for (int i = 0; i < outline->count; i++) {
        Vec2 normal = polygon_normal(outline->corners, outline->count, i);
        double out = vec2_dot(vec2_sub(point, outline->corners[i]), normal);
        if (out > furthest) {
            furthest = out;
            best = normal;
        }
    }
    return best;
}

// Takes a stretch out of a list of them, which stays in order.
static void take_out(Stretch **open, Stretch taken)
{
    for (ptrdiff_t i = arrlen(*open) - 1; i >= 0; i--) {
        Stretch old = (*open)[i];
        if (taken.to.along <= old.from.along || taken.from.along >= old.to.along)
            continue;
        arrdel(*open, i);
        if (taken.to.along < old.to.along)
            arrins(*open, (size_t)i, ((Stretch){taken.to, old.to}));
        if (taken.from.along > old.from.along)
            arrins(*open, (size_t)i, ((Stretch){old.from, taken.from}));
    }
}

// Returns a list. Each stretch ends in a wall that lies along whatever stops it.
static Stretch *find_open_stretches(const Row *row)
{
    Stretch *open = NULL;
    arrput(open, ((Stretch){.to.along = polyline_length(row->line)}));
    double along = 0, margin = row->margin - ROWS.graze;
    for (const Vec2 *ends = row->line; ends < &arrlast(row->line); ends++) {
        double length = vec2_distance(ends[0], ends[1]);
        const Occupant *const *near = occupancy_find(
            row->cutter->occupancy, aabb_grow(aabb_spanning(ends[0], ends[1]), row->margin));
        list_each (other, near) {
            const ConvexPolygon *outline = &(*other)->outline;
            // A neighbour's front is on the line too.
            Interval inside = convex_clip_segment(
                outline, ends[0], ends[1], (*other)->kind == OCCUPANT_ROAD ? margin : row->margin);
            if (inside.enter >= inside.leave)
                continue;
            Vec2 near_side = normal_at(outline, vec2_lerp(ends[0], ends[1], inside.enter));
            Vec2 far_side = normal_at(outline, vec2_lerp(ends[0], ends[1], inside.leave));
            take_out(&open, (Stretch){{along + inside.enter * length, vec2_scale(near_side, -1)},
                                      {along + inside.leave * length, far_side}});
        }
        along += length;
    }
    return open;
}

static Vec2 direction_at(const Row *row, double along)
{
    return vec2_unit(vec2_sub(polyline_point(row->line, along + ROWS.smoothing),
                              polyline_point(row->line, along - ROWS.smoothing)));
}

static Vec2 wall_normal(const Row *row, Station station)
{
    Vec2 square = direction_at(row, station.along);
    return vec2_dot(station.ahead, square) > ROWS.slant ? station.ahead : square;
}

// Leaves the row on the far side of a narrow block its half.
static double share_depth(const Row *row, Vec2 middle, Vec2 inward, double depth)
{
    Vec2 from = vec2_add_scaled(middle, inward, ROWS.anchor);
    Vec2 to = vec2_add_scaled(middle, inward, 2 * depth);
    const Occupant *const *near = occupancy_find(row->cutter->occupancy, aabb_spanning(from, to));
    double room = 2 * depth;
    list_each (other, near) {
        if ((*other)->kind != OCCUPANT_ROAD)
            continue;
        Interval inside = convex_clip_segment(&(*other)->outline, from, to, 0);
        Vec2 hit = vec2_lerp(from, to, inside.enter);
        if (inside.enter < inside.leave &&
            vec2_dot(normal_at(&(*other)->outline, hit), inward) < -ROWS.parallel)
            room = fmin(room, vec2_distance(middle, hit));
    }
    return room < 2 * ROWS.shallow ? depth : room / 2;
}

static unsigned find_street_walls(const Row *row, const ConvexPolygon *plot)
{
    unsigned walls = 0;
    for (int i = 0; i < plot->count; i++) {
        Vec2 middle = vec2_lerp(plot->corners[i], plot->corners[(i + 1) % plot->count], 0.5);
        Vec2 outside = vec2_add_scaled(middle, polygon_normal(plot->corners, plot->count, i),
                                       row->cutter->shape->set_back + ROWS.anchor);
        const Occupant *other = occupancy_at(row->cutter->occupancy, outside);
        walls |= (unsigned)(other && other->kind == OCCUPANT_ROAD) << i;
    }
    return walls;
}

static void chamfer_corners(const Row *row, RowPlot *plot)
{
    const ConvexPolygon whole = plot->footprint;
    unsigned streets = plot->street_walls = find_street_walls(row, &whole);
    bool wanted = random_chance(row->cutter->random, row->cutter->shape->chamfers);
    for (int i = 0, before = whole.count - 1; i < whole.count; before = i++) {
        Vec2 corner = whole.corners[i];
        Vec2 back = vec2_unit(vec2_sub(whole.corners[before], corner));
        Vec2 on = vec2_unit(vec2_sub(whole.corners[(i + 1) % whole.count], corner));
        bool on_streets = streets >> i & streets >> before & 1;
        if (plot->footprint.count < 3 ||
            vec2_dot(back, on) < (wanted && on_streets ? ROWS.blunt : ROWS.sharp))
            continue;
        Vec2 out = vec2_scale(vec2_unit(vec2_add(back, on)), -1);
        double cut = ROWS.chamfer / 2 * vec2_length(vec2_add(back, on)) / vec2_distance(back, on);
        plot->footprint = convex_clip(&plot->footprint, out, vec2_dot(corner, out) - cut);
        convex_simplify(&plot->footprint, MAX_CORNERS);
    }
    if (plot->footprint.count >= 3 && plot->footprint.count != whole.count)
        plot->street_walls = find_street_walls(row, &plot->footprint);
}

static bool fit_attached(const Row *row, RowPlot *plot, Stretch front, double depth)
{
    Vec2 ahead = vec2_unit(vec2_sub(plot->front[1], plot->front[0])), inward = vec2_right(ahead);
    Vec2 middle = vec2_lerp(plot->front[0], plot->front[1], 0.5);
    ConvexPolygon *outline = &plot->footprint;
    *outline = convex_beside(vec2_add_scaled(plot->front[0], ahead, -2 * depth),
                             vec2_add_scaled(plot->front[1], ahead, 2 * depth), 0,
                             share_depth(row, middle, inward, depth));
    const Vec2 walls[] = {vec2_scale(wall_normal(row, front.from), -1), wall_normal(row, front.to)};
    for (int i = 0; i < 2; i++)
        *outline = convex_clip(outline, walls[i], vec2_dot(plot->front[i], walls[i]));
    convex_simplify(outline, MAX_CORNERS);
    if (outline->count < 3 || !occupancy_trim(row->cutter->occupancy, outline,
                                              vec2_add_scaled(middle, inward, ROWS.anchor), 0))
        return false;
    convex_simplify(outline, MAX_CORNERS);
    chamfer_corners(row, plot);
    return outline->count > 3 &&
           2 * polygon_area(outline->corners, outline->count) >
               ROWS.thinnest * polygon_perimeter(outline->corners, outline->count);
}

static bool fit_detached(const Row *row, RowPlot *plot, double depth)
{
    const double depths[] = {depth, row->cutter->shape->depth[0]};
    for (int i = 0; i < 2; i++) {
        plot->footprint = convex_beside(plot->front[0], plot->front[1], 0, depths[i]);
        if (occupancy_is_free(row->cutter->occupancy, &plot->footprint, row->margin))
            return true;
    }
    return false;
}

static bool cut_plot(const Row *row, Stretch front, double depth, int place)
{
    const RowCutter *cutter = row->cutter;
    RowPlot plot = {.front = {polyline_point(row->line, front.from.along),
                              polyline_point(row->line, front.to.along)},
                    .place = place};
    // It would span a sharp bend.
    if (vec2_distance(plot.front[0], plot.front[1]) <
        ROWS.parallel * (front.to.along - front.from.along))
        return false;
    if (!(is_detached(cutter->shape) ? fit_detached(row, &plot, depth)
                                     : fit_attached(row, &plot, front, depth)) ||
        !cutter->take(cutter->context, &plot))
        return false;
    occupancy_add(cutter->occupancy, &plot.footprint, OCCUPANT_PLOT);
    return true;
}

// Metres of frontage that a plot loses to an end wall which leans over it. `end` is -1 for its
// first and 1 for its last.
static double lost_to_wedge(const Row *row, Station station, double end, double depth)
{
    Vec2 square = direction_at(row, station.along);
    double lean = end * vec2_cross(square, station.ahead);
    return clamp(depth / 2 * lean / fmax(vec2_dot(square, station.ahead), 0.2), 0, 1.5 * depth);
}

// Cuts one run from the start of a stretch. Returns where it ends.
static double cut_run(const Row *row, Stretch open)
{
    const RowShape *shape = row->cutter->shape;
    int most = random_int(row->cutter->random, shape->run[0], MIN(shape->run[1], MAX_RUN));
    double depth = draw(row, shape->depth);
    double first = lost_to_wedge(row, open.from, -1, depth);
    double room = open.to.along - open.from.along - first - lost_to_wedge(row, open.to, 1, depth);
    double widths[MAX_RUN], total = 0;
    int count = 0;
    do
        total += widths[count++] = draw(row, shape->frontage);
    while (count < most && total + shape->frontage[0] / 2 < room);
    // What is left would not hold another.
    bool fills = room - total < shape->frontage[0] + shape->gap[0];
    Station from = open.from;
    for (int i = 0; i < count; i++) {
        Station to = {from.along + (i == 0) * first + widths[i] * (fills ? room / total : 1)};
        if (fills && i + 1 == count)
            to = open.to;
        if (to.along > from.along + ROWS.anchor)
            cut_plot(row, (Stretch){from, to}, depth, i);
        from = to;
    }
    return from.along;
}

static void cut_runs(const Row *row, Stretch open)
{
    const RowShape *shape = row->cutter->shape;
    while (open.to.along - open.from.along > 0.6 * shape->frontage[0]) {
        double end = cut_run(row, open);
        open.from = (Station){end + draw(row, shape->gap)};
    }
}

static void cut_detached(const Row *row, Stretch open)
{
    const RowShape *shape = row->cutter->shape;
    double along = open.from.along + (draw(row, shape->gap) - shape->gap[0]) / 2;
    while (along + shape->frontage[0] <= open.to.along) {
        double width = draw(row, shape->frontage);
        double depth = draw(row, shape->depth);
        double end = fmin(along + width, open.to.along);
        if (cut_plot(row, (Stretch){{along}, {end}}, depth, 0))
            along = end + draw(row, shape->gap);
        else
            along += fmax(width / 2, shape->gap[0] / 4);
    }
}

void rows_cut(const RowCutter *cutter, const Vec2 *centre_line, double reach)
{
    const RowShape *shape = cutter->shape;
    Row row = {cutter, building_line(centre_line, reach + shape->set_back),
               is_detached(shape) ? fmin(shape->set_back, shape->gap[0]) / 2 : 0};
    Stretch *open = arrlen(row.line) > 1 ? find_open_stretches(&row) : NULL;
    list_each (stretch, open)
        (is_detached(shape) ? cut_detached : cut_runs)(&row, *stretch);
    arrfree(open);
    arrfree(row.line);
}
