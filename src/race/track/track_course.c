#include "race/track/track_course.h"

#include "core/list.h"

#define MIN_POINTS 128
#define MAX_POINTS (TRACK_MAX_LENGTH / COURSE_SPACING)
#define MIN_LENGTH 1e-6 // metres; gives a track of coincident vertices a length to divide by

// Road widths between the start line and a tight corner.
static const struct {
    double min_gap;   // a start that is nearer is moved
    double moved_gap; // to this far away
} START = {.min_gap = 0.5, .moved_gap = 1.5};

// Walks the subdivided line from the start, dropping a point at every `spacing`.
static void resample(Course *course, const Track *track, const TrackVertex *line, int wanted)
{
    int count = (int)arrlen(line);
    double vertices = (double)arrlen(track->vertices);
    double start = wrap_to_period(track->start, vertices) * (count / vertices);
    int step = track->reversed ? -1 : 1;
    int first = (int)(track->reversed ? ceil(start) : floor(start));
    double ahead = 0; // metres from the beginning of this side to the next point

    arrsetcap(course->points, (size_t)wanted);
    for (int side = first; arrlen(course->points) < wanted; side += step) {
        TrackVertex from = line[loop_index(side, count)];
        TrackVertex to = line[loop_index(side + step, count)];
        double length = fmax(vec2_distance(from.position, to.position), MIN_LENGTH / count);
        if (side == first)
            ahead = fabs(start - first) * length;
        while (ahead < length && arrlen(course->points) < wanted) {
            double t = ahead / length;
            CoursePoint point = {
                .position = vec2_lerp(from.position, to.position, t),
                .width = lerp(from.width, to.width, t),
                .parameter = wrap_to_period((side + step * t) * (vertices / count), vertices),
            };
            arrput(course->points, point);
            ahead += course->spacing;
        }
        ahead -= length;
    }
}

Course course_new(const Track *track)
{
    TrackVertex *line = track_subdivide(track);
    Course course = {.length = fmax(track_polygon_length(line), MIN_LENGTH)};
    int count = (int)clamp(round(course.length / COURSE_SPACING), MIN_POINTS, MAX_POINTS);
    course.spacing = course.length / count;
    resample(&course, track, line, count);
    arrfree(line);
    course_finish(&course);
    return course;
}

static bool is_near_tight_corner(const Course *course, int index, double widths)
{
    double points = widths * course->points[course_index(course, index)].width / course->spacing;
    int reach = (int)fmin(points, (double)arrlen(course->points));
    for (int near = index - reach; near <= index + reach; near++)
        if (course->points[course_index(course, near)].too_tight)
            return true;
    return false;
}

// Saved ghosts start from this line, so a change to where it goes must raise RACE_HANDLING_VERSION.
Course course_for_racing(const Track *track)
{
    Course course = course_new(track);
    if (!is_near_tight_corner(&course, 0, START.min_gap))
        return course;
    for (int back = 1; back < arrlen(course.points); back++) {
        if (is_near_tight_corner(&course, -back, START.moved_gap))
            continue;
        Track moved = *track;
        moved.start = course.points[course_index(&course, -back)].parameter;
        course_free(&course);
        return course_new(&moved);
    }
    return course;
}
