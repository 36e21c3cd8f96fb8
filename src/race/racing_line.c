// Each node in turn slides across the road until its curvature is the mean of its neighbours'. That
// spreads every bend over all the room there is: wide, to the apex, and wide again. A change
// travels only a node or two in a sweep, so the work starts on few nodes and doubles them.
#include "race/racing_line.h"

#include "core/list.h"

static const struct {
    double first_gap; // metres between nodes, at most, in the first round
    int least_nodes;
    int sweeps;     // in each round
    double damping; // share of its correction that a node takes; a full one can ring
} RELAXING = {.first_gap = 60, .least_nodes = 16, .sweeps = 50, .damping = 0.8};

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

static void place(Node *node, double offset, Corridor corridor)
{
    node->offset = clamp(offset, corridor.left, corridor.right);
    node->position = vec2_add_scaled(node->centre, node->right, node->offset);
}

// Metres to the right that the middle one of five points should move.
static double correction(const Vec2 near[5])
{
    double back = vec2_distance(near[1], near[2]), on = vec2_distance(near[2], near[3]);
    if (back + on == 0)
        return 0;
    double wanted = lerp(curvature_through(near[0], near[1], near[2]),
                         curvature_through(near[2], near[3], near[4]), back / (back + on));
    return (curvature_through(near[1], near[2], near[3]) - wanted) * back * on / 2;
}

static void sweep(Node *nodes, int count, const Corridor *corridors)
{
    for (int i = 0; i < count; i++) {
        Vec2 near[5];
        for (int j = 0; j < 5; j++)
            near[j] = nodes[(i + j - 2 + count) % count].position;
        place(&nodes[i], nodes[i].offset + RELAXING.damping * correction(near),
              corridors[nodes[i].point]);
    }
}

static void relax(const Course *course, const Corridor *corridors, double *offsets, int count)
{
    int points = (int)arrlen(course->points);
    g_autofree Node *nodes = g_new0(Node, count);
    for (int i = 0; i < count; i++) {
        int number = (int)((int64_t)i * points / count);
        const CoursePoint *point = &course->points[number];
        nodes[i] = (Node){number, point->position, vec2_right(vec2_from_heading(point->heading))};
        place(&nodes[i], offsets[number], corridors[number]);
    }
    for (int i = 0; i < RELAXING.sweeps; i++)
        sweep(nodes, count, corridors);

    for (int i = 0; i < count; i++) {
        const Node *from = &nodes[i], *to = &nodes[(i + 1) % count];
        int span = (to->point - from->point + points) % points;
        for (int j = 0; j < span; j++)
            offsets[from->point + j] = lerp(from->offset, to->offset, (double)j / span);
    }
}

void racing_line_find(const Course *course, const Corridor *corridors, double *offsets)
{
    int points = (int)arrlen(course->points);
    for (int i = 0; i < points; i++)
        offsets[i] = (corridors[i].left + corridors[i].right) / 2;

    int stride = 1;
    while (2 * stride * course->spacing <= RELAXING.first_gap &&
           points / (2 * stride) >= RELAXING.least_nodes)
        stride *= 2;
    for (; stride > 0; stride /= 2)
        relax(course, corridors, offsets, points / stride);
}
