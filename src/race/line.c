#include "race/line.h"

#include "core/list.h"
#include "physics/car.h"
#include "race/racing_line.h"

// Shares of what the car can do. The rest is the driver's margin for steering back to the line.
static const struct {
    double cornering, braking;
} LIMIT = {.cornering = 0.95, .braking = 0.92};

static const struct {
    double verge;      // metres from a racer's centre to the edge
    double widest;     // metres from the centre line that any line goes
    double abreast;    // metres from the centre line to each of two cars side by side
    double last_verge; // metres to the edge that a narrow road may cut `verge` down to, for those
    double lane;       // metres from the centre line to traffic, where the road has room
    double inside;     // share of a bend's radius that a line may move towards its centre
    double taper;      // metres that a corridor narrows for each metre along it
    double path_width; // metres: a car outside it slows down to rejoin
} ROOM = {.verge = 1.15,
          .widest = 12,
          .abreast = 1.3,
          .last_verge = 0.4,
          .lane = 3.2,
          .inside = 0.6,
          .taper = 0.25,
          .path_width = 6};

double line_room(double width)
{
    return clamp(width / 2 - ROOM.verge, 0, ROOM.widest);
}

// Past the centre of a bend, the points of a line would run backwards.
static Corridor whole_road(const Course *course, int number)
{
    int count = (int)arrlen(course->points);
    const CoursePoint *point = &course->points[number];
    double turn = angle_between(point->heading, course->points[(number + 1) % count].heading);
    double room = line_room(point->width);
    double inside = fmin(room, ROOM.inside * course->spacing / fabs(turn));
    return turn > 0 ? (Corridor){-room, inside} : (Corridor){-inside, room};
}

// Twice round each way, so that a narrowing is felt across the start line too.
static void taper(Corridor *corridors, int count, double step)
{
    for (int way = -1; way <= 1; way += 2) {
        for (int i = 0; i < 2 * count; i++) {
            Corridor before = corridors[(2 * count + way * i) % count];
            Corridor *next = &corridors[(2 * count + way * (i + 1)) % count];
            next->left = fmax(next->left, before.left - step);
            next->right = fmin(next->right, before.right + step);
        }
    }
}

static Corridor part_of(Corridor road, double width, LineKind kind)
{
    double apart = fmin(ROOM.abreast, width / 2 - ROOM.last_verge);
    double left = fmin(road.left, -apart), right = fmax(road.right, apart);
    switch (kind) {
    case LINE_LEFT:
        return (Corridor){left, -apart};
    case LINE_RIGHT:
        return (Corridor){apart, right};
    case LINE_MIDDLE:
        return (Corridor){0, 0};
    case LINE_TRAFFIC:
        return (Corridor){fmin(right, ROOM.lane), fmin(right, ROOM.lane)};
    case LINE_ONCOMING:
        return (Corridor){fmax(left, -ROOM.lane), fmax(left, -ROOM.lane)};
    default:
        return road;
    }
}

static double *offsets_for(const Course *course, LineKind kind)
{
    int count = (int)arrlen(course->points);
    Corridor *corridors = g_new0(Corridor, count);
    for (int i = 0; i < count; i++)
        corridors[i] = whole_road(course, i);
    taper(corridors, count, ROOM.taper * course->spacing);

    double *offsets = g_new0(double, count);
    for (int i = 0; i < count; i++) {
        corridors[i] = part_of(corridors[i], course->points[i].width, kind);
        offsets[i] = corridors[i].left;
    }
    if (kind < LINE_MIDDLE)
        racing_line_find(course, corridors, offsets);
    g_free(corridors);
    return offsets;
}

Line line_new(const Course *course, LineKind kind)
{
    const CarSpec *car = &CAR_SPEC_DEFAULT;
    int count = (int)arrlen(course->points);
    g_assert(count > 0);
    double *offsets = offsets_for(course, kind);
    Line line = {.spacing = course->spacing, .way = kind == LINE_ONCOMING ? -1 : 1};
    arrsetlen(line.points, (size_t)count + 1);
    for (int i = 0; i < count; i++) {
        int number = line.way > 0 ? i : count - i;
        double offset = offsets[number % count];
        path_add(&line.path, course_pose(course, number * course->spacing, offset).position,
                 ROOM.path_width, car->boost_speed);
        line.points[number] = (LinePoint){offset, .progress = arrlast(line.path.points).distance};
    }
    path_close(&line.path);
    line.points[line.way > 0 ? count : 0] =
        (LinePoint){offsets[0], .progress = path_length(&line.path)};
    g_free(offsets);

    path_plan_speeds(&line.path, LIMIT.cornering * car->cornering, LIMIT.braking * car->braking);
    list_each (point, line.points)
        point->speed = path_at(&line.path, point->progress).speed;
    return line;
}

void line_free(Line *line)
{
    path_free(&line->path);
    arrfree(line->points);
}

LinePoint line_at(const Line *line, double distance)
{
    int count = (int)arrlen(line->points) - 1;
    double steps = distance / line->spacing, whole = floor(steps), t = steps - whole;
    const LinePoint *from = &line->points[((int64_t)whole % count + count) % count], *to = from + 1;
    return (LinePoint){lerp(from->offset, to->offset, t), lerp(from->speed, to->speed, t),
                       lerp(from->progress, to->progress, t)};
}
