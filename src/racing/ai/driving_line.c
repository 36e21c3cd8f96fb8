#include "racing/ai/driving_line.h"

#include "core/list.h"

// Shares of what the car can do. The rest is the driver's margin for steering back to the line.
static const struct {
    double cornering, braking;
} GRIP_USED = {.cornering = 0.95, .braking = 0.92};

static const struct {
    double verge;      // metres from a racer's side to the edge
    double widest;     // metres from the centre line that any line goes
    double abreast;    // metres from the centre line to the side of each of two cars abreast
    double min_verge;  // metres from its centre to the edge, for two cars abreast on a narrow road
    double lane;       // metres from the centre line to traffic, where the road has room
    double inside;     // share of a bend's radius that a line may move towards its centre
    double taper;      // metres that a corridor narrows for each metre along it
    double path_width; // metres: a car outside it slows down to rejoin
} MARGINS = {.verge = 0.2,
             .widest = 12,
             .abreast = 0.35,
             .min_verge = 0.4,
             .lane = 3.2,
             .inside = 0.6,
             .taper = 0.25,
             .path_width = 6};

typedef struct {
    double span; // metres either side of a point over which it is measured
    double lift; // m/s² at which the road may fall away; more than gravity allows a jump
} CrestRule;

// A car in the air can neither brake nor steer.
static const struct {
    CrestRule on_straight, before_bend;
    double foresight; // metres
    double bend;      // the curvature that counts as one
} CREST = {.on_straight = {.span = 10, .lift = 13},
           .before_bend = {.span = 6, .lift = 6},
           .foresight = 50,
           .bend = 1.0 / 70};

// The offsets, in metres to the right of the centre line, between which a car's centre may be.
typedef struct {
    double left, right;
} Corridor;

// ---- The racing line
//
// Each node in turn slides across the road until its curvature is the mean of its neighbours'. That
// spreads every bend over all the room there is: wide, to the apex, and wide again. A change
// travels only a node or two in a sweep, so the work starts on few nodes and doubles them.

static const struct {
    double first_gap; // metres between nodes, at most, in the first round
    int min_nodes;
    int blocks_junction; // in each round
    double damping;      // share of its correction that a node takes; a full one can oscillate
} RELAXATION = {.first_gap = 60, .min_nodes = 16, .blocks_junction = 50, .damping = 0.8};

typedef struct {
    int point; // of the course
    Vec2 centre, right, position;
    double offset;
} Node;

// Of the circle through three points; positive turns right.
static double curvature_through(Vec2 a, Vec2 b, Vec2 c)
{
    Vec2 in = vec2_sub(b, a), out = vec2_sub(c, b), chord = vec2_sub(c, a);
    double sides = sqrt(vec2_dot(in, in) * vec2_dot(out, out) * vec2_dot(chord, chord));
    return sides > 0 ? 2 * vec2_cross(in, out) / sides : 0;
}

static void place_node(Node *node, double offset, Corridor corridor)
{
    node->offset = clamp(offset, corridor.left, corridor.right);
    node->position = vec2_add_scaled(node->centre, node->right, node->offset);
}

// Metres to the right that the middle one of five points should move.
static double correction(const Vec2 near[5])
{
    double back = vec2_distance(near[1], near[2]), ahead = vec2_distance(near[2], near[3]);
    if (back + ahead == 0)
        return 0;
    double wanted = lerp(curvature_through(near[0], near[1], near[2]),
                         curvature_through(near[2], near[3], near[4]), back / (back + ahead));
    return (curvature_through(near[1], near[2], near[3]) - wanted) * back * ahead / 2;
}

// The ends of an open course stay where they are.
static void sweep(const Course *course, Node *nodes, int count, const Corridor *corridors)
{
    int fixed = course->is_open ? 2 : 0;
    for (int i = fixed; i < count - fixed; i++) {
        Vec2 near[5];
        for (int j = 0; j < 5; j++)
            near[j] = nodes[(i + j - 2 + count) % count].position;
        place_node(&nodes[i], nodes[i].offset + RELAXATION.damping * correction(near),
                   corridors[nodes[i].point]);
    }
}

static void relax(const Course *course, const Corridor *corridors, double *offsets, int count)
{
    int points = (int)arrlen(course->points);
    g_autofree Node *nodes = g_new0(Node, count);
    for (int i = 0; i < count; i++) {
        int index = (int)((int64_t)i * points / count);
        const CoursePoint *point = &course->points[index];
        nodes[i] = (Node){.point = index,
                          .centre = point->position,
                          .right = vec2_right(vec2_from_heading(point->heading))};
        place_node(&nodes[i], offsets[index], corridors[index]);
    }
    for (int i = 0; i < RELAXATION.blocks_junction; i++)
        sweep(course, nodes, count, corridors);

    for (int i = 0; i < count; i++) {
        const Node *from = &nodes[i], *to = &nodes[(i + 1) % count];
        int span = (to->point - from->point + points) % points;
        for (int j = 0; j < span; j++)
            offsets[from->point + j] = lerp(from->offset, to->offset, (double)j / span);
    }
}

// Fills in an offset for each point of the course: the straightest line within the corridors.
static void find_racing_line(const Course *course, const Corridor *corridors, double *offsets)
{
    int points = (int)arrlen(course->points);
    for (int i = 0; i < points; i++)
        offsets[i] = (corridors[i].left + corridors[i].right) / 2;

    int stride = 1;
    while (2 * stride * course->spacing <= RELAXATION.first_gap &&
           points / (2 * stride) >= RELAXATION.min_nodes)
        stride *= 2;
    for (; stride > 0; stride /= 2)
        relax(course, corridors, offsets, points / stride);
}

// ---- Lines

double driving_line_max_offset(double width, const CarSpec *car)
{
    return clamp(width / 2 - car->width / 2 - MARGINS.verge, 0, MARGINS.widest);
}

// Past the centre of a bend, the points of a line would run backwards.
static Corridor whole_road(const Course *course, int index, const CarSpec *car)
{
    const CoursePoint *point = &course->points[index];
    double turn =
        angle_between(point->heading, course->points[course_index(course, index + 1)].heading);
    double room = driving_line_max_offset(point->width, car);
    double inside = fmin(room, MARGINS.inside * course->spacing / fabs(turn));
    return turn > 0 ? (Corridor){-room, inside} : (Corridor){-inside, room};
}

// Goes round twice each way, so that a narrowing carries across the start line.
static void taper(const Course *course, Corridor *corridors)
{
    int count = (int)arrlen(course->points);
    double step = MARGINS.taper * course->spacing;
    for (int direction = -1; direction <= 1; direction += 2) {
        for (int i = 0; i < 2 * count; i++) {
            Corridor before = corridors[loop_index(direction * i, count)];
            Corridor *next = &corridors[loop_index(direction * (i + 1), count)];
            next->left = fmax(next->left, before.left - step);
            next->right = fmin(next->right, before.right + step);
        }
    }
}

static Corridor corridor_for(Corridor road, double width, LineKind kind, const CarSpec *car)
{
    double apart = fmin(car->width / 2 + MARGINS.abreast, width / 2 - MARGINS.min_verge);
    double left = fmin(road.left, -apart), right = fmax(road.right, apart);
    switch (kind) {
    case LINE_LEFT:
        return (Corridor){left, -apart};
    case LINE_RIGHT:
        return (Corridor){apart, right};
    case LINE_MIDDLE:
        return (Corridor){0, 0};
    case LINE_LEFT_EDGE:
        return (Corridor){left, left};
    case LINE_RIGHT_EDGE:
        return (Corridor){right, right};
    case LINE_TRAFFIC:
        return (Corridor){fmin(right, MARGINS.lane), fmin(right, MARGINS.lane)};
    case LINE_ONCOMING:
        return (Corridor){fmax(left, -MARGINS.lane), fmax(left, -MARGINS.lane)};
    default:
        return road;
    }
}

static double *offsets_for(const Course *course, LineKind kind, const CarSpec *car)
{
    int count = (int)arrlen(course->points);
    Corridor *corridors = g_new0(Corridor, count);
    for (int i = 0; i < count; i++)
        corridors[i] = whole_road(course, i, car);
    taper(course, corridors);

    double *offsets = g_new0(double, count);
    for (int i = 0; i < count; i++) {
        corridors[i] = corridor_for(corridors[i], course->points[i].width, kind, car);
        offsets[i] = corridors[i].left;
    }
    if (kind < LINE_MIDDLE)
        find_racing_line(course, corridors, offsets);
    g_free(corridors);
    return offsets;
}

static double speed_over(const Course *course, double distance, CrestRule rule)
{
    double hump = 2 * course_at(course, distance).height -
                  course_at(course, distance - rule.span).height -
                  course_at(course, distance + rule.span).height;
    return hump > 0 ? rule.span * sqrt(rule.lift / hump) : INFINITY;
}

// In m/s, at a point of the course.
static double crest_speed(const Course *course, int index)
{
    double distance = index * course->spacing,
           gentle = speed_over(course, distance, CREST.before_bend);
    for (int i = 0; isfinite(gentle) && i * course->spacing < CREST.foresight; i++)
        if (fabs(course->points[course_index(course, index + i)].curvature) > CREST.bend)
            return gentle;
    return speed_over(course, distance, CREST.on_straight);
}

DrivingLine driving_line_new(const Course *course, LineKind kind, const CarSpec *car)
{
    int count = course_segments(course);
    g_assert(count > 0 && (kind != LINE_ONCOMING || !course->is_open));
    double *offsets = offsets_for(course, kind, car);
    DrivingLine line = {
        .spacing = course->spacing, .direction = kind == LINE_ONCOMING ? -1 : 1, .car = *car};
    arrsetlen(line.points, (size_t)count + 1);
    for (int i = 0; i < count + course->is_open; i++) {
        int index = line.direction > 0 ? i : count - i;
        double offset = offsets[course_index(course, index)];
        path_add(&line.path, course_pose(course, index * course->spacing, offset).position,
                 MARGINS.path_width, fmin(car->boost_speed, crest_speed(course, index)));
        line.points[index] =
            (LinePoint){.offset = offset, .progress = arrlast(line.path.points).distance};
    }
    if (!course->is_open) {
        path_close(&line.path);
        line.points[line.direction > 0 ? count : 0] =
            (LinePoint){.offset = offsets[0], .progress = path_length(&line.path)};
    }
    g_free(offsets);

    path_plan_speeds(&line.path, GRIP_USED.cornering * car->cornering,
                     GRIP_USED.braking * car->braking);
    list_each (point, line.points)
        point->speed = path_at(&line.path, point->progress).speed;
    return line;
}

void driving_line_free(DrivingLine *line)
{
    path_free(&line->path);
    arrfree(line->points);
}

LinePoint driving_line_at(const DrivingLine *line, double distance)
{
    int count = (int)arrlen(line->points) - 1;
    double steps = distance / line->spacing;
    if (!line->path.closed)
        steps = clamp(steps, 0, nextafter(count, 0));
    double whole = floor(steps), t = steps - whole;
    const LinePoint *from = &line->points[loop_index((int64_t)whole, count)], *to = from + 1;
    return (LinePoint){.offset = lerp(from->offset, to->offset, t),
                       .speed = lerp(from->speed, to->speed, t),
                       .progress = lerp(from->progress, to->progress, t)};
}
