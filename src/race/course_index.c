#include "race/course_index.h"

#include "core/list.h"

#define LEAF_SEGMENTS 8

typedef struct {
    Aabb box;          // of the centre line
    double half_width; // the greatest
    int first, end;    // its segments
} Stretch;

// Stretch 1 is the whole course, and stretch n divides into 2n and 2n + 1.
struct CourseIndex {
    int first_leaf;
    Stretch stretches[];
};

typedef struct {
    const Course *course;
    Vec2 position;
    double width_share; // 0 measures to the centre line, and 1 to the edge
    double gap;         // the least so far
    int segment;
} Search;

static const CoursePoint *point_after(const CoursePoint *points, int number)
{
    return &points[number + 1 < arrlen(points) ? number + 1 : 0];
}

static Stretch joined(Stretch a, Stretch b)
{
    return (Stretch){aabb_union(a.box, b.box), MAX(a.half_width, b.half_width), a.first, b.end};
}

static Stretch leaf(const CoursePoint *points, int first, int end)
{
    Stretch stretch = {aabb_around(points[first].position, 0), points[first].width / 2, first};
    for (int i = first; i < end; i++) {
        const CoursePoint *to = point_after(points, i);
        stretch = joined(stretch, (Stretch){aabb_around(to->position, 0), to->width / 2, i, i + 1});
    }
    return stretch;
}

CourseIndex *course_index_new(const CoursePoint *points)
{
    int64_t count = arrlen(points);
    g_assert(count > 0);
    int leaves = 1;
    while (leaves * LEAF_SEGMENTS < count)
        leaves *= 2;
    CourseIndex *index = g_malloc0(sizeof *index + 2 * (size_t)leaves * sizeof(Stretch));
    index->first_leaf = leaves;
    Stretch *stretches = index->stretches;
    for (int i = 0; i < leaves; i++)
        stretches[leaves + i] =
            leaf(points, (int)(count * i / leaves), (int)(count * (i + 1) / leaves));
    for (int i = leaves - 1; i >= 1; i--)
        stretches[i] = joined(stretches[2 * i], stretches[2 * i + 1]);
    return index;
}

static void try_segment(Search *search, int segment)
{
    const CoursePoint *from = &search->course->points[segment];
    const CoursePoint *to = point_after(search->course->points, segment);
    double t = segment_nearest(from->position, to->position, search->position);
    double gap = vec2_distance(vec2_lerp(from->position, to->position, t), search->position) -
                 search->width_share * lerp(from->width, to->width, t) / 2;
    if (gap < search->gap) {
        search->gap = gap;
        search->segment = segment;
    }
}

static double least_gap(const Search *search, int number)
{
    const Stretch *stretch = &search->course->index->stretches[number];
    return aabb_distance(stretch->box, search->position) -
           search->width_share * stretch->half_width;
}

static void descend(Search *search, int number)
{
    const CourseIndex *index = search->course->index;
    if (number >= index->first_leaf) {
        for (int i = index->stretches[number].first; i < index->stretches[number].end; i++)
            try_segment(search, i);
        return;
    }
    // The nearer half goes first, since what it finds usually rules out the other.
    double gaps[] = {least_gap(search, 2 * number), least_gap(search, 2 * number + 1)};
    int nearer = gaps[1] < gaps[0];
    if (gaps[nearer] < search->gap)
        descend(search, 2 * number + nearer);
    if (gaps[!nearer] < search->gap)
        descend(search, 2 * number + !nearer);
}

int course_index_nearest(const Course *course, Vec2 position)
{
    Search search = {course, position, .width_share = 0, .gap = INFINITY};
    descend(&search, 1);
    return search.segment;
}

double course_index_clearance(const Course *course, Vec2 position, double limit)
{
    Search search = {course, position, .width_share = 1, .gap = limit};
    descend(&search, 1);
    return search.gap;
}

// An end that lies on the line counts as left of it, so a crossing through a point is found once.
static bool straddles(Vec2 from, Vec2 to, Vec2 a, Vec2 b)
{
    Vec2 along = vec2_sub(to, from);
    return (vec2_cross(along, vec2_sub(a, from)) > 0) != (vec2_cross(along, vec2_sub(b, from)) > 0);
}

static bool crosses_later(const Course *course, int segment, int number)
{
    const CoursePoint *points = course->points;
    const Stretch *stretch = &course->index->stretches[number];
    Vec2 from = points[segment].position;
    Vec2 to = point_after(points, segment)->position;
    Aabb box = aabb_spanning(from, to);
    if (stretch->end <= segment + 2 || !aabb_touches(stretch->box, box))
        return false;
    if (number < course->index->first_leaf)
        return crosses_later(course, segment, 2 * number) ||
               crosses_later(course, segment, 2 * number + 1);

    int end = MIN(stretch->end, segment + (int)arrlen(points) - 1);
    for (int i = MAX(stretch->first, segment + 2); i < end; i++) {
        Vec2 a = points[i].position;
        Vec2 b = point_after(points, i)->position;
        // Without the boxes, rounding could make two segments of one straight seem to cross.
        if (aabb_touches(box, aabb_spanning(a, b)) && straddles(from, to, a, b) &&
            straddles(a, b, from, to))
            return true;
    }
    return false;
}

bool course_index_crosses(const Course *course)
{
    for (int i = 0; i < arrlen(course->points); i++)
        if (crosses_later(course, i, 1))
            return true;
    return false;
}
