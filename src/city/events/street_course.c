#include "city/events/street_course.h"

#include "traffic/lane_path.h"
#include "world/kerbside/parking_spots.h"

// Samples to either side, and passes, of a box blur.
typedef struct {
    int reach, passes;
} Blur;

static const Blur CORNERS = {.reach = 1, .passes = 4}, EDGES = {.reach = 2, .passes = 3};

// Metres.
static const struct {
    double widest, narrowest; // of the course
    double margin;            // kept from whatever stands in the road
    double rounding;          // of its width that a corner loses, for each by which it was moved
    double foresight; // before and after an obstacle, in which the course is narrowed for it
    double low, high; // above the road, between which a solid is in the way
} ROOM = {.widest = 16,
          .narrowest = 2.6,
          .margin = 0.25,
          .rounding = 0.5,
          .foresight = 8,
          .low = 0.3,
          .high = 3.4};

// A gate stands just beyond a corner, so that cutting the corner gains little.
static const struct {
    double nearest, furthest; // metres from the last
    double corner;            // radians of turning that call for one
    double straight;          // the curvature under which a road has straightened
} GATES = {.nearest = 110, .furthest = 240, .corner = 0.9, .straight = 1.0 / 90};

// A stretch of a route, in metres. On a loop it may wrap past the start.
static Path route_slice(World *world, const TownEvent *event, double from, double length)
{
    Path whole = {0}, slice = {0};
    list_each (leg, event->roads)
        path_add_centre_line(&whole, world_road(world, leg->id), leg->reversed);
    whole.closed = event->kind == EVENT_CIRCUIT;
    int count = (int)ceil(length / COURSE_SPACING);
    for (int i = 0; i < count + !whole.closed; i++)
        path_add_point(&slice, path_at(&whole, from + length * i / count));
    if (whole.closed)
        path_close(&slice);
    path_free(&whole);
    return slice;
}

Path street_route_line(World *world, const TownEvent *event)
{
    return route_slice(world, event, event->start, event->length);
}

// Replaces a list that has a value for each point. The ends of an open course keep theirs.
static void blur(const Course *course, Vec2 *values, Blur kernel)
{
    g_assert(values);
    int count = (int)arrlen(values), fixed = course->is_open * kernel.reach;
    Vec2 *before = g_new(Vec2, count);
    for (int pass = 0; pass < kernel.passes; pass++) {
        memcpy(before, values, count * sizeof *values);
        for (int i = fixed; i < count - fixed; i++) {
            values[i] = (Vec2){0};
            for (int near = i - kernel.reach; near <= i + kernel.reach; near++)
                values[i] = vec2_add_scaled(values[i], before[course_index(course, near)],
                                            1.0 / (2 * kernel.reach + 1));
        }
    }
    g_free(before);
}

// Samples it afresh, once its points have moved.
static void resample(Course *course)
{
    Path path = {0};
    list_each (point, course->points)
        path_add_point(&path, (PathPoint){point->position, point->width, .height = point->height});
    if (!course->is_open)
        path_close(&path);
    course_free(course);
    *course = course_along(&path);
    path_free(&path);
}

static void round_corners(Course *course)
{
    Vec2 *positions = NULL;
    list_each (point, course->points)
        arrput(positions, point->position);
    g_assert(positions);
    blur(course, positions, CORNERS);
    list_each (point, course->points) {
        Vec2 moved = positions[point - course->points];
        point->width =
            fmax(ROOM.narrowest, fmin(point->width, ROOM.widest) -
                                     2 * ROOM.rounding * vec2_distance(point->position, moved));
        point->position = moved;
    }
    arrfree(positions);
    resample(course);
}

// The metres that are clear to the left, as x, and to the right.
static Vec2 room_at(World *world, const CoursePoint *point, Solid **solids)
{
    Vec2 room = {point->width / 2, point->width / 2}, forward = vec2_from_heading(point->heading);
    Aabb area = aabb_around(point->position, point->width / 2 + ROOM.margin);
    list_clear(*solids);
    world_find_solids(world, area, solids);
    world_find_kerbside_blocks(world, area, solids);
    list_each (solid, *solids) {
        Vec2 way = vec2_sub(solid_nearest(solid, point->position), point->position);
        if (solid->base > point->height + ROOM.high ||
            solid->base + solid->height < point->height + ROOM.low ||
            fabs(vec2_dot(way, forward)) > COURSE_SPACING)
            continue;
        double *side = vec2_cross(forward, vec2_sub(aabb_centre(solid->box), point->position)) < 0
                           ? &room.x
                           : &room.z;
        if (vec2_length(way) > 0)
            side = vec2_cross(forward, way) < 0 ? &room.x : &room.z;
        *side = fmin(*side, vec2_length(way) - ROOM.margin);
    }
    return room;
}

static void avoid_solids(Course *course, World *world)
{
    Vec2 *rooms = NULL, *narrowed = NULL;
    Solid *solids = NULL;
    list_each (point, course->points)
        arrput(rooms, room_at(world, point, &solids));
    int reach = (int)(ROOM.foresight / COURSE_SPACING);
    for (int i = 0; i < arrlen(rooms); i++) {
        Vec2 least = rooms[i];
        for (int near = i - reach; near <= i + reach; near++) {
            Vec2 room = rooms[course_index(course, near)];
            least = (Vec2){fmin(least.x, room.x), fmin(least.z, room.z)};
        }
        arrput(narrowed, least);
    }
    blur(course, narrowed, EDGES);
    for (int i = 0; i < arrlen(narrowed); i++) {
        CoursePoint *point = &course->points[i];
        point->position = pose_point((Pose){point->position, point->heading}, 0,
                                     (narrowed[i].z - narrowed[i].x) / 2);
        point->width = fmax(ROOM.narrowest, narrowed[i].x + narrowed[i].z);
    }
    arrfree(rooms);
    arrfree(narrowed);
    arrfree(solids);
    resample(course);
}

static Checkpoint *place_gates(const Course *course, double start, double finish)
{
    Checkpoint *gates = NULL;
    double last = start, turned = 0;
    int sector = 1;
    list_each (point, course->points) {
        double at = (double)(point - course->points) * course->spacing;
        if (at < start || at > finish - GATES.nearest)
            continue;
        turned += fabs(point->curvature) * course->spacing;
        bool is_straight =
            fabs(course_mean_curvature(course, at - COURSE_CURVATURE_SPAN / 2)) < GATES.straight &&
            fabs(course_mean_curvature(course, at)) < GATES.straight;
        bool is_due = at - last > (turned > GATES.corner ? GATES.nearest : GATES.furthest);
        if (!(is_due && is_straight) && at - last < GATES.furthest + GATES.nearest / 2)
            continue;
        bool ends_sector =
            sector < RACE_SECTORS && at > lerp(start, finish, (double)sector / RACE_SECTORS);
        arrput(gates, ((Checkpoint){at, ends_sector}));
        sector += ends_sector;
        last = at;
        turned = 0;
    }
    arrput(gates, ((Checkpoint){finish, .ends_sector = true}));
    return gates;
}

static Checkpoint *spread_checkpoints(double start, double finish, int count)
{
    Checkpoint *checkpoints = NULL;
    for (int i = 1; i <= count; i++)
        arrput(checkpoints, ((Checkpoint){lerp(start, finish, (double)i / count), i == count}));
    return checkpoints;
}

void street_course_lay(Contest *contest, World *world, const TownEvent *event)
{
    bool is_open = event->kind != EVENT_CIRCUIT;
    Path line = route_slice(world, event, event->start - is_open * STREET_LEAD_IN,
                            event->length + is_open * (STREET_LEAD_IN + STREET_RUN_OFF));
    Course *course = &contest->course;
    *course = course_along(&line);
    path_free(&line);
    round_corners(course);
    round_corners(course);
    avoid_solids(course, world);

    contest->laps = event->laps;
    contest->start =
        is_open ? course_follow(course, event->pose.position, STREET_LEAD_IN, STREET_LEAD_IN / 2)
                      .distance
                : 0;
    double finish = course->length - is_open * STREET_RUN_OFF;
    contest->order = event->kind <= EVENT_CIRCUIT ? ORDER_GATES : ORDER_ANY;
    contest->checkpoints =
        contest->order == ORDER_GATES
            ? place_gates(course, contest->start, finish)
            : spread_checkpoints(contest->start, finish, street_checkpoint_count(event->kind));
}
