#include "road/course.h"

#include "core/list.h"

// Curvature is blurred with a kernel about 10 m wide: enough to hide the corners that subdivision
// leaves, and too little to blunt a hairpin.
#define BLUR_PASSES 3
#define BLUR_REACH 2 // points on either side

#define LEAF_SEGMENTS 8 // at most, in a leaf of the tree

static CoursePoint *point_at(const Course *course, int64_t index)
{
    return &course->points[course_index(course, index)];
}

// ---- The bounding volume tree
//
// A binary tree of boxes over runs of segments, where segment n joins point n to the next. Its size
// and speed depend only on the number of points, not on their spread or the distance of a query.

typedef struct {
    Aabb box;          // of the centre line
    double half_width; // the greatest
    int first, end;    // its segments
} TreeNode;

// Node 1 is the whole course, and the children of node n are 2n and 2n + 1.
struct CourseTree {
    int first_leaf;
    TreeNode nodes[];
};

typedef struct {
    const Course *course;
    Vec2 position;
    double width_share; // 0 measures to the centre line, and 1 to the edge
    double gap;         // the least so far
    int segment;
} NearestQuery;

static TreeNode merge_nodes(TreeNode a, TreeNode b)
{
    return (TreeNode){.box = aabb_union(a.box, b.box),
                      .half_width = MAX(a.half_width, b.half_width),
                      .first = a.first,
                      .end = b.end};
}

static TreeNode leaf_node(const Course *course, int first, int end)
{
    const CoursePoint *points = course->points;
    TreeNode node = {.box = aabb_around(points[first].position, 0),
                     .half_width = points[first].width / 2,
                     .first = first};
    for (int i = first; i < end; i++) {
        const CoursePoint *to = point_at(course, i + 1);
        node = merge_nodes(node, (TreeNode){.box = aabb_around(to->position, 0),
                                            .half_width = to->width / 2,
                                            .end = i + 1});
    }
    return node;
}

static CourseTree *tree_new(const Course *course)
{
    int64_t count = course_segments(course);
    g_assert(count > 0);
    int leaves = 1;
    while (leaves * LEAF_SEGMENTS < count)
        leaves *= 2;
    CourseTree *tree = g_malloc0(sizeof *tree + 2 * (size_t)leaves * sizeof(TreeNode));
    tree->first_leaf = leaves;
    TreeNode *nodes = tree->nodes;
    for (int i = 0; i < leaves; i++)
        nodes[leaves + i] =
            leaf_node(course, (int)(count * i / leaves), (int)(count * (i + 1) / leaves));
    for (int i = leaves - 1; i >= 1; i--)
        nodes[i] = merge_nodes(nodes[2 * i], nodes[2 * i + 1]);
    return tree;
}

static void try_segment(NearestQuery *query, int segment)
{
    const CoursePoint *from = &query->course->points[segment];
    const CoursePoint *to = point_at(query->course, segment + 1);
    double t = segment_nearest(from->position, to->position, query->position);
    double gap = vec2_distance(vec2_lerp(from->position, to->position, t), query->position) -
                 query->width_share * lerp(from->width, to->width, t) / 2;
    if (gap < query->gap) {
        query->gap = gap;
        query->segment = segment;
    }
}

static double gap_to_node(const NearestQuery *query, int index)
{
    const TreeNode *node = &query->course->tree->nodes[index];
    return aabb_distance(node->box, query->position) - query->width_share * node->half_width;
}

static void search_node(NearestQuery *query, int index)
{
    const CourseTree *tree = query->course->tree;
    if (index >= tree->first_leaf) {
        for (int i = tree->nodes[index].first; i < tree->nodes[index].end; i++)
            try_segment(query, i);
        return;
    }
    // The nearer half goes first, since what it finds usually rules out the other.
    double gaps[] = {gap_to_node(query, 2 * index), gap_to_node(query, 2 * index + 1)};
    int nearer = gaps[1] < gaps[0];
    if (gaps[nearer] < query->gap)
        search_node(query, 2 * index + nearer);
    if (gaps[!nearer] < query->gap)
        search_node(query, 2 * index + !nearer);
}

static int nearest_segment(const Course *course, Vec2 position)
{
    NearestQuery query = {
        .course = course, .position = position, .width_share = 0, .gap = INFINITY};
    search_node(&query, 1);
    return query.segment;
}

double course_clearance(const Course *course, Vec2 position, double limit)
{
    NearestQuery query = {.course = course, .position = position, .width_share = 1, .gap = limit};
    search_node(&query, 1);
    return query.gap;
}

// An end that lies on the line counts as left of it, so a crossing through a point is found once.
static bool straddles(Vec2 from, Vec2 to, Vec2 a, Vec2 b)
{
    Vec2 along = vec2_sub(to, from);
    return (vec2_cross(along, vec2_sub(a, from)) > 0) != (vec2_cross(along, vec2_sub(b, from)) > 0);
}

static bool crosses_later(const Course *course, int segment, int index)
{
    const CoursePoint *points = course->points;
    const TreeNode *node = &course->tree->nodes[index];
    Vec2 from = points[segment].position;
    Vec2 to = point_at(course, segment + 1)->position;
    Aabb box = aabb_spanning(from, to);
    if (node->end <= segment + 2 || !aabb_touches(node->box, box))
        return false;
    if (index < course->tree->first_leaf)
        return crosses_later(course, segment, 2 * index) ||
               crosses_later(course, segment, 2 * index + 1);

    int end = MIN(node->end, segment + (int)arrlen(points) - 1);
    for (int i = MAX(node->first, segment + 2); i < end; i++) {
        Vec2 a = points[i].position;
        Vec2 b = point_at(course, i + 1)->position;
        // Without the boxes, rounding could make two segments of one straight seem to cross.
        if (aabb_touches(box, aabb_spanning(a, b)) && straddles(from, to, a, b) &&
            straddles(a, b, from, to))
            return true;
    }
    return false;
}

static bool crosses_itself(const Course *course)
{
    for (int i = 0; i < course_segments(course); i++)
        if (crosses_later(course, i, 1))
            return true;
    return false;
}

// ---- Building a course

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

static void compute_curvature(Course *course)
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
    Aabb bounds = AABB_EMPTY;
    list_each (point, points)
        bounds = aabb_union(bounds, aabb_around(point->position, point->width / 2));
    return bounds;
}

void course_finish(Course *course)
{
    compute_curvature(course);
    course->bounds = road_bounds(course->points);
    course->tree = tree_new(course);
}

Course course_along(const Path *centre_line)
{
    Course course = {.length = path_length(centre_line), .is_open = !centre_line->closed};
    int segments = (int)ceil(course.length / COURSE_SPACING);
    course.spacing = course.length / segments;
    for (int i = 0; i < segments + course.is_open; i++) {
        PathPoint point = path_at(centre_line, i * course.spacing);
        arrput(course.points,
               ((CoursePoint){
                   .position = point.position, .width = point.width, .height = point.height}));
    }
    course_finish(&course);
    return course;
}

void course_free(Course *course)
{
    arrfree(course->points);
    g_free(course->tree);
    *course = (Course){0};
}

// ---- Queries

// Where the parameter wraps round to 0, takes the nearer end and does not interpolate.
static double lerp_parameter(const Course *course, int64_t segment, double t)
{
    double from = point_at(course, segment)->parameter;
    double to = point_at(course, segment + 1)->parameter;
    double before = from - point_at(course, segment - 1)->parameter;
    double after = point_at(course, segment + 2)->parameter - to;
    bool seam = (to - from) * before < 0 && (to - from) * after < 0;
    return lerp(from, to, seam ? round(t) : t);
}

CoursePoint course_at(const Course *course, double distance)
{
    double steps = course_wrap(course, distance) / course->spacing;
    int segment = (int)steps;
    double t = steps - segment;
    const CoursePoint *from = point_at(course, segment);
    const CoursePoint *to = point_at(course, segment + 1);
    return (CoursePoint){
        .position = vec2_lerp(from->position, to->position, t),
        .heading = from->heading + angle_between(from->heading, to->heading) * t,
        .width = lerp(from->width, to->width, t),
        .height = lerp(from->height, to->height, t),
        .curvature = lerp(from->curvature, to->curvature, t),
        .parameter = lerp_parameter(course, segment, t),
        .too_tight = (t < 0.5 ? from : to)->too_tight,
    };
}

Pose course_pose(const Course *course, double distance, double offset)
{
    CoursePoint point = course_at(course, distance);
    return (Pose){pose_point((Pose){point.position, point.heading}, 0, offset), point.heading};
}

double course_mean_curvature(const Course *course, double distance)
{
    return angle_between(course_at(course, distance - COURSE_CURVATURE_SPAN / 2).heading,
                         course_at(course, distance + COURSE_CURVATURE_SPAN / 2).heading) /
           COURSE_CURVATURE_SPAN;
}

// Projects a position onto one segment, clamped to a range of distances.
static CourseLocation project_on_segment(const Course *course, int64_t segment, Vec2 position,
                                         double min_distance, double max_distance)
{
    const CoursePoint *from = point_at(course, segment);
    const CoursePoint *to = point_at(course, segment + 1);
    double t = segment_nearest(from->position, to->position, position);
    double distance = clamp(((double)segment + t) * course->spacing, min_distance, max_distance);
    t = distance / course->spacing - (double)segment;

    Vec2 aside = vec2_sub(position, vec2_lerp(from->position, to->position, t));
    double gap = vec2_length(aside);
    bool left = vec2_cross(vec2_sub(to->position, from->position), aside) < 0;
    return (CourseLocation){.distance = distance,
                            .offset = left ? -gap : gap,
                            .on_road = gap <= lerp(from->width, to->width, t) / 2};
}

CourseLocation course_nearest(const Course *course, Vec2 position)
{
    int segment = nearest_segment(course, position);
    CourseLocation location = project_on_segment(course, segment, position, 0, course->length);
    location.distance = course_wrap(course, location.distance);
    return location;
}

CourseLocation course_follow(const Course *course, Vec2 position, double distance, double reach)
{
    // Any further, and the same road would be in reach twice.
    reach = course->is_open ? reach : fmin(reach, course->length / 2);
    double min_distance =
        course->is_open ? course_wrap(course, distance - reach) : distance - reach;
    double max_distance =
        course->is_open ? course_wrap(course, distance + reach) : distance + reach;
    int64_t last = (int64_t)floor(max_distance / course->spacing);
    CourseLocation best = {.distance = distance, .offset = INFINITY};
    for (int64_t segment = (int64_t)floor(min_distance / course->spacing); segment <= last;
         segment++) {
        CourseLocation location =
            project_on_segment(course, segment, position, min_distance, max_distance);
        if (fabs(location.offset) < fabs(best.offset))
            best = location;
    }
    return best;
}

bool course_is_road(const Course *course, Vec2 position)
{
    return course_clearance(course, position, 1) <= 0;
}

CourseDirection course_direction(const Course *course)
{
    if (crosses_itself(course))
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
