#include "race/course.h"

#include "core/list.h"
#include "race/course_index.h"
#include "race/subdivision.h"

#define SPACING 2.0 // metres
#define MIN_POINTS 128
#define MAX_POINTS (TRACK_MAX_LENGTH / SPACING)
#define SHORTEST 1e-6 // metres; gives a track of coincident vertices a length to divide by

// Curvature is averaged over a bell some 10 m wide: enough to hide the corners that subdivision
// leaves, and too little to blunt a hairpin.
#define BLUR_PASSES 3
#define BLUR_REACH 2 // points on either side

// Road widths between the start line and a tight corner.
static const struct {
    double least_room, given_room;
} START = {.least_room = 0.5, .given_room = 1.5};

static int wrapped(int64_t number, int count)
{
    g_assert(count > 0);
    if (number >= 0 && number < count)
        return (int)number;
    return (int)((number % count + count) % count);
}

static CoursePoint *point_at(const Course *course, int64_t number)
{
    return &course->points[wrapped(number, (int)arrlen(course->points))];
}

// From 0 up to, but never at, the period.
static double within(double value, double period)
{
    if (value >= 0 && value < period)
        return value;
    double rest = fmod(value, period) + (value < 0 ? period : 0);
    return rest < period ? rest : 0;
}

// Walks the subdivided line from the start, dropping a point at every `spacing`.
static void resample(Course *course, const Track *track, const TrackVertex *line, int wanted)
{
    int count = (int)arrlen(line);
    double vertices = (double)arrlen(track->vertices);
    double start = within(track->start, vertices) * (count / vertices);
    int step = track->reversed ? -1 : 1;
    int first = (int)(track->reversed ? ceil(start) : floor(start));
    double ahead = 0; // metres from the beginning of this side to the next point

    arrsetcap(course->points, (size_t)wanted);
    for (int side = first; arrlen(course->points) < wanted; side += step) {
        TrackVertex from = line[wrapped(side, count)];
        TrackVertex to = line[wrapped(side + step, count)];
        double length = fmax(vec2_distance(from.position, to.position), SHORTEST / count);
        if (side == first)
            ahead = fabs(start - first) * length;
        while (ahead < length && arrlen(course->points) < wanted) {
            double t = ahead / length;
            CoursePoint point = {
                .position = vec2_lerp(from.position, to.position, t),
                .width = lerp(from.width, to.width, t),
                .place = within((side + step * t) * (vertices / count), vertices),
            };
            arrput(course->points, point);
            ahead += course->spacing;
        }
        ahead -= length;
    }
}

static void blur_curvature(Course *course)
{
    int count = (int)arrlen(course->points);
    double *sums = g_new0(double, count);
    for (int i = 0; i < count; i++)
        for (int near = i - BLUR_REACH; near <= i + BLUR_REACH; near++)
            sums[i] += point_at(course, near)->curvature;
    for (int i = 0; i < count; i++)
        course->points[i].curvature = sums[i] / (2 * BLUR_REACH + 1);
    g_free(sums);
}

static void measure_bends(Course *course)
{
    int count = (int)arrlen(course->points);
    for (int i = 0; i < count; i++)
        course->points[i].heading = vec2_heading(
            vec2_sub(point_at(course, i + 1)->position, point_at(course, i - 1)->position));
    for (int i = 0; i < count; i++) {
        CoursePoint *point = &course->points[i];
        double turn =
            angle_between(point_at(course, i - 1)->heading, point_at(course, i + 1)->heading);
        point->curvature = turn / (2 * course->spacing);
        point->too_tight = fabs(point->curvature) * point->width / 2 > 1;
    }
    for (int pass = 0; pass < BLUR_PASSES; pass++)
        blur_curvature(course);
}

static Aabb road_bounds(const CoursePoint *points)
{
    Aabb bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    list_each (point, points)
        bounds = aabb_union(bounds, aabb_around(point->position, point->width / 2));
    return bounds;
}

Course course_new(const Track *track)
{
    TrackVertex *line = subdivide(track);
    Course course = {.length = fmax(polygon_length(line), SHORTEST)};
    int count = (int)clamp(round(course.length / SPACING), MIN_POINTS, MAX_POINTS);
    course.spacing = course.length / count;
    resample(&course, track, line, count);
    arrfree(line);

    measure_bends(&course);
    course.bounds = road_bounds(course.points);
    course.index = course_index_new(course.points);
    return course;
}

static bool is_near_tight_corner(const Course *course, int number, double widths)
{
    double points = widths * point_at(course, number)->width / course->spacing;
    int reach = (int)fmin(points, (double)arrlen(course->points));
    for (int near = number - reach; near <= number + reach; near++)
        if (point_at(course, near)->too_tight)
            return true;
    return false;
}

// Ghosts set off from this line, so a change to where it goes must raise RACE_HANDLING.
Course course_for_racing(const Track *track)
{
    Course course = course_new(track);
    if (!is_near_tight_corner(&course, 0, START.least_room))
        return course;
    for (int back = 1; back < arrlen(course.points); back++) {
        if (is_near_tight_corner(&course, -back, START.given_room))
            continue;
        Track moved = *track;
        moved.start = point_at(&course, -back)->place;
        course_free(&course);
        return course_new(&moved);
    }
    return course;
}

void course_free(Course *course)
{
    arrfree(course->points);
    g_free(course->index);
    *course = (Course){0};
}

// Between the last place and the first there is no blend, so the nearer one stands.
static double blend_places(const Course *course, int64_t segment, double t)
{
    double from = point_at(course, segment)->place;
    double to = point_at(course, segment + 1)->place;
    double before = from - point_at(course, segment - 1)->place;
    double after = point_at(course, segment + 2)->place - to;
    bool seam = (to - from) * before < 0 && (to - from) * after < 0;
    return lerp(from, to, seam ? round(t) : t);
}

CoursePoint course_at(const Course *course, double distance)
{
    double steps = within(distance, course->length) / course->spacing;
    int segment = (int)steps;
    double t = steps - segment;
    const CoursePoint *from = point_at(course, segment);
    const CoursePoint *to = point_at(course, segment + 1);
    return (CoursePoint){
        .position = vec2_lerp(from->position, to->position, t),
        .heading = from->heading + angle_between(from->heading, to->heading) * t,
        .width = lerp(from->width, to->width, t),
        .curvature = lerp(from->curvature, to->curvature, t),
        .place = blend_places(course, segment, t),
        .too_tight = (t < 0.5 ? from : to)->too_tight,
    };
}

Pose course_pose(const Course *course, double distance, double offset)
{
    CoursePoint point = course_at(course, distance);
    return (Pose){pose_point((Pose){point.position, point.heading}, 0, offset), point.heading};
}

// By the nearest point of one segment that lies between two distances.
static Station station_on(const Course *course, int64_t segment, Vec2 position, double least,
                          double most)
{
    const CoursePoint *from = point_at(course, segment);
    const CoursePoint *to = point_at(course, segment + 1);
    double t = segment_nearest(from->position, to->position, position);
    double distance = clamp(((double)segment + t) * course->spacing, least, most);
    t = distance / course->spacing - (double)segment;

    Vec2 aside = vec2_sub(position, vec2_lerp(from->position, to->position, t));
    double gap = vec2_length(aside);
    bool left = vec2_cross(vec2_sub(to->position, from->position), aside) < 0;
    return (Station){distance, left ? -gap : gap, gap <= lerp(from->width, to->width, t) / 2};
}

Station course_nearest(const Course *course, Vec2 position)
{
    int segment = course_index_nearest(course, position);
    Station station = station_on(course, segment, position, 0, course->length);
    station.distance = within(station.distance, course->length);
    return station;
}

Station course_follow(const Course *course, Vec2 position, double distance, double reach)
{
    // Any further, and the same road would be in reach twice.
    reach = fmin(reach, course->length / 2);
    double least = distance - reach;
    double most = distance + reach;
    int64_t last = (int64_t)floor(most / course->spacing);
    Station best = {distance, INFINITY};
    for (int64_t segment = (int64_t)floor(least / course->spacing); segment <= last; segment++) {
        Station station = station_on(course, segment, position, least, most);
        if (fabs(station.offset) < fabs(best.offset))
            best = station;
    }
    return best;
}

bool course_is_road(const Course *course, Vec2 position)
{
    return course_clearance(course, position, SHORTEST) <= 0;
}

double course_clearance(const Course *course, Vec2 position, double limit)
{
    return course_index_clearance(course, position, limit);
}

CourseDirection course_direction(const Course *course)
{
    if (course_index_crosses(course))
        return COURSE_CROSSING;
    double twice_area = 0;
    for (int i = 0; i < arrlen(course->points); i++)
        twice_area += vec2_cross(course->points[i].position, point_at(course, i + 1)->position);
    return twice_area > 0 ? COURSE_CLOCKWISE : COURSE_ANTICLOCKWISE;
}

const char *course_direction_name(CourseDirection direction)
{
    static const char *const NAMES[] = {
        [COURSE_CLOCKWISE] = "clockwise",
        [COURSE_ANTICLOCKWISE] = "anticlockwise",
        [COURSE_CROSSING] = "crossing",
    };
    return NAMES[direction];
}
