#include "accident/streets/kerbs.h"

#include "core/bezier.h"
#include "core/list.h"

static const struct {
    double radius;           // metres
    double max_cut;          // metres of a sharp corner that rounding may cut off
    double max_distance;     // metres from the hub to a corner
    double min_bend;         // radians short of a straight line, for a corner to be rounded
    double min_taper_angle;  // radians of a corner that may be tapered if it cannot be rounded
    double taper;            // metres along for each metre across, where a road narrows
    double bearing_distance; // metres along an arm to the point that gives its bearing
} KERB = {.radius = 4,
          .max_cut = 8,
          .max_distance = 90,
          .min_bend = 0.2,
          .min_taper_angle = 2,
          .taper = 5,
          .bearing_distance = 8};

typedef struct {
    const SampledRoad *road;
    int index;      // the index of its road's point in the junction
    int direction;  // 1 if it leaves along the road, and -1 if against it
    double start;   // the road's distance at the hub
    double length;  // metres to the road's end
    double bearing; // from the hub
    double setback; // metres of it that the junction takes up
} JunctionArm;

// The sample `out` metres from the hub, facing away from the junction.
static RoadSample arm_at(const JunctionArm *arm, double out)
{
    RoadSample sample = sampled_road_at(arm->road, arm->start + arm->direction * out);
    sample.right = vec2_scale(sample.right, arm->direction);
    return sample;
}

static int by_bearing(const void *first, const void *second)
{
    const JunctionArm *a = first, *b = second;
    return a->bearing == b->bearing ? a->index - b->index : a->bearing < b->bearing ? -1 : 1;
}

// How far a road must extend from the hub to clear the other roads' tarmac.
static double min_arm_length(const SampledRoad *roads, const StreetJunction *junction, int index)
{
    double widest = 0;
    for (int i = 0; i < arrlen(junction->points); i++)
        if (i != index)
            widest = fmax(widest, roads[junction->points[i].road].width);
    return widest / 2 + 1;
}

// A new list, in clockwise order.
static JunctionArm *find_arms(SampledRoad *roads, const StreetJunction *junction)
{
    JunctionArm *arms = NULL;
    for (int i = 0; i < arrlen(junction->points); i++) {
        SampledRoad *road = &roads[junction->points[i].road];
        double start = junction->points[i].distance,
               min_length = min_arm_length(roads, junction, i);
        for (int direction = -1; direction <= 1; direction += 2) {
            JunctionArm arm = {.road = road,
                               .index = i,
                               .direction = direction,
                               .start = start,
                               .length = direction * (sampled_road_end(road, direction) - start)};
            if (arm.length <= min_length)
                continue;
            arm.bearing = vec2_heading(
                vec2_sub(arm_at(&arm, KERB.bearing_distance).position, arm_at(&arm, 0).position));
            arrput(arms, arm);
            if (direction * (start - sampled_road_end(road, -direction)) <= min_length)
                sampled_road_set_end(road, -direction, start);
        }
    }
    list_sort(arms, by_bearing);
    return arms;
}

// Finds how far out along each arm lies the point that is `margin` metres outside both kerbs, by
// Newton's method. That side is the first arm's right and the second's left.
static bool find_corner_point(JunctionArm *const arms[2], double margin, double distances[2])
{
    distances[0] = distances[1] = KERB.bearing_distance;
    for (int step = 0; step < 12; step++) {
        RoadSample a = arm_at(arms[0], distances[0]), b = arm_at(arms[1], distances[1]);
        if (fabs(vec2_cross(a.right, b.right)) < 0.01)
            return false;
        double moves[2];
        lines_intersect(sample_beside(a, arms[0]->road->width / 2 + margin), sample_forward(a),
                        sample_beside(b, -arms[1]->road->width / 2 - margin), sample_forward(b),
                        moves);
        for (int i = 0; i < 2; i++)
            distances[i] += clamp(moves[i], -2 * KERB.bearing_distance, 2 * KERB.bearing_distance);
        if (fabs(moves[0]) + fabs(moves[1]) < 0.005)
            return fmin(distances[0], distances[1]) > 0 &&
                   fmax(distances[0], distances[1]) < KERB.max_distance;
    }
    return false;
}

// The inside of a corner: an arc that touches both kerbs. False if there is no room for one.
static bool round_inside(KerbCorner *corner, JunctionArm *const arms[2], double angle)
{
    double sharp[2], distances[2];
    double radius = fmin(KERB.radius, KERB.max_cut * tan(angle / 2));
    if (!find_corner_point(arms, radius, distances))
        return false;
    bool has_point = find_corner_point(arms, 0, sharp);
    for (int i = 0; i < 2; i++)
        arms[i]->setback =
            fmax(arms[i]->setback, fmax(distances[i], has_point ? sharp[i] + KERB.radius : 0));
    if (distances[0] > arms[0]->length || distances[1] > arms[1]->length)
        return false;

    RoadSample a = arm_at(arms[0], distances[0]), b = arm_at(arms[1], distances[1]);
    Vec2 centre = sample_beside(a, arms[0]->road->width / 2 + radius);
    double from = vec2_heading(vec2_scale(a.right, -1));
    double turn = angle_between(from, vec2_heading(b.right));
    for (int i = 0; i < KERB_POINTS; i++) {
        Vec2 out = vec2_from_heading(from + turn * i / (KERB_POINTS - 1));
        corner->kerb[i] = vec2_add_scaled(centre, out, radius);
        corner->back[i] = vec2_add_scaled(centre, out, fmax(0, radius - SCENE_PAVEMENT_WIDTH));
    }
    return true;
}

// The outside of a bend, or a join in line: a curve that leaves each kerb along it, and tapers
// from the wider road to the narrower.
static void round_outside(KerbCorner *corner, JunctionArm *const arms[2], double angle)
{
    double bend = fmax(0, angle - M_PI), taper = KERB.taper * fmax(0, 1 - bend / M_PI_2);
    Vec2 ends[2], inwards[2];
    for (int i = 0; i < 2; i++) {
        double half = arms[i]->road->width / 2, narrowing = arms[!i]->road->width / 2 - half;
        RoadSample end = arm_at(arms[i], clamp(taper * narrowing, 0, arms[i]->length));
        ends[i] = sample_beside(end, i == 0 ? half : -half);
        inwards[i] = vec2_scale(sample_forward(end), -1);
    }
    // With handles this long, a cubic between roads of one width is almost a circular arc.
    double handle = fmax(1e-3, vec2_distance(ends[0], ends[1]) / (3 * pow(cos(bend / 4), 2)));
    Vec2 cubic[] = {ends[0], vec2_add_scaled(ends[0], inwards[0], handle),
                    vec2_add_scaled(ends[1], inwards[1], handle), ends[1]};
    for (int i = 0; i < KERB_POINTS; i++) {
        double fraction = i / (KERB_POINTS - 1.0);
        Vec2 right = vec2_right(vec2_unit(bezier_velocity(cubic, fraction)));
        corner->kerb[i] = bezier_point(cubic, fraction);
        corner->back[i] = vec2_add_scaled(corner->kerb[i], right, -SCENE_PAVEMENT_WIDTH);
    }
}

static void add_corner(KerbCorner **corners, Vec2 hub, JunctionArm *const arms[2], double angle)
{
    if (arms[0]->index == arms[1]->index)
        return; // the road's own kerb runs through
    KerbCorner corner = {.hub = hub, .bounds = aabb_around(hub, 0)};
    if (angle > M_PI - KERB.min_bend || !round_inside(&corner, arms, angle)) {
        bool flush = fabs(angle - M_PI) < 0.005 && arms[0]->road->width == arms[1]->road->width;
        if (flush || angle < KERB.min_taper_angle)
            return;
        round_outside(&corner, arms, angle);
    }
    for (int i = 0; i < KERB_POINTS; i++)
        corner.bounds = aabb_union(corner.bounds, aabb_spanning(corner.kerb[i], corner.back[i]));
    arrput(*corners, corner);
}

// An arm with a rounded corner on neither side must still be clear of the roads that cross it.
static JunctionSpan span_of(const SampledRoad *roads, const StreetJunction *junction,
                            const JunctionArm *arms, int index)
{
    double middle = junction->points[index].distance;
    JunctionSpan span = {.road = junction->points[index].road,
                         .from = middle,
                         .to = middle,
                         .crossroads = arrlen(arms) > 2};
    double min_setback = span.crossroads ? min_arm_length(roads, junction, index) : 0;
    int own_arms = 0;
    list_each (arm, arms) {
        if (arm->index != index)
            continue;
        *(arm->direction > 0 ? &span.to : &span.from) +=
            arm->direction * fmax(arm->setback, min_setback);
        own_arms++;
    }
    span.has_priority = arrlen(arms) == 3 && own_arms == 2;
    return span;
}

void kerbs_add(SampledRoad *roads, const StreetJunction *junction, KerbCorner **corners,
               JunctionSpan **spans)
{
    JunctionArm *arms = find_arms(roads, junction);
    ptrdiff_t count = arrlen(arms);
    for (ptrdiff_t i = 0; i < count; i++) {
        JunctionArm *const pair[] = {&arms[i], &arms[(i + 1) % count]};
        double angle = pair[1]->bearing - pair[0]->bearing + (i == count - 1 ? TAU : 0);
        add_corner(corners, junction->hub, pair, angle);
    }
    for (int index = 0; index < arrlen(junction->points); index++)
        arrput(*spans, span_of(roads, junction, arms, index));
    arrfree(arms);
}
