#include "accident/streets/kerbs.h"

#include "accident/scene/bezier.h"
#include "core/list.h"

static const struct {
    double radius;       // metres
    double longest_nose; // metres of a sharp corner that rounding may cut off
    double furthest;     // metres from the hub to a corner
    double flattest;     // radians short of a straight line, for a corner to be rounded
    double sharpest;     // radians of a corner that may be tapered if it cannot be rounded
    double taper;        // metres along for each metre across, where a road narrows
    double sighting;     // metres along an arm to the point that gives its bearing
} KERB = {.radius = 4,
          .longest_nose = 8,
          .furthest = 90,
          .flattest = 0.2,
          .sharpest = 2,
          .taper = 5,
          .sighting = 8};

typedef struct {
    const SampledRoad *road;
    int visit;
    int way;        // 1 if it leaves along the road, and -1 if against it
    double start;   // the road's distance at the hub
    double length;  // metres to the road's end
    double bearing; // from the hub
    double clear;   // metres of it that the junction takes up
} Arm;

// As seen by one who leaves the junction.
static RoadSample arm_at(const Arm *arm, double out)
{
    RoadSample sample = sampled_road_at(arm->road, arm->start + arm->way * out);
    sample.right = vec2_scale(sample.right, arm->way);
    return sample;
}

static int by_bearing(const void *first, const void *second)
{
    const Arm *a = first, *b = second;
    return a->bearing == b->bearing ? a->visit - b->visit : a->bearing < b->bearing ? -1 : 1;
}

// How far a road must run on from the hub to come out beyond the others' tarmac.
static double shortest_arm(const StreetLayout *layout, const Junction *junction, int visit)
{
    double widest = 0;
    for (int i = 0; i < arrlen(junction->visits); i++)
        if (i != visit)
            widest = fmax(widest, layout->roads[junction->visits[i].road].width);
    return widest / 2 + 1;
}

// A list, in clockwise order.
static Arm *find_arms(StreetLayout *layout, const Junction *junction)
{
    Arm *arms = NULL;
    for (int i = 0; i < arrlen(junction->visits); i++) {
        SampledRoad *road = &layout->roads[junction->visits[i].road];
        double start = junction->visits[i].distance, shortest = shortest_arm(layout, junction, i);
        for (int way = -1; way <= 1; way += 2) {
            Arm arm = {road, i, way, start, way * (sampled_road_end(road, way) - start)};
            if (arm.length <= shortest)
                continue;
            arm.bearing = vec2_heading(
                vec2_sub(arm_at(&arm, KERB.sighting).position, arm_at(&arm, 0).position));
            arrput(arms, arm);
            if (way * (start - sampled_road_end(road, -way)) <= shortest)
                sampled_road_end_at(road, -way, start);
        }
    }
    if (arms)
        qsort(arms, arrlenu(arms), sizeof *arms, by_bearing);
    return arms;
}

// Finds how far out along each arm lies the point that is `margin` metres outside both kerbs, by
// Newton's method. That side is the first arm's right and the second's left.
static bool find_nook(Arm *const arms[2], double margin, double outs[2])
{
    outs[0] = outs[1] = KERB.sighting;
    for (int step = 0; step < 12; step++) {
        RoadSample a = arm_at(arms[0], outs[0]), b = arm_at(arms[1], outs[1]);
        if (fabs(vec2_cross(a.right, b.right)) < 0.01)
            return false;
        double moves[2];
        lines_cross(sample_beside(a, arms[0]->road->width / 2 + margin), sample_forward(a),
                    sample_beside(b, -arms[1]->road->width / 2 - margin), sample_forward(b), moves);
        for (int i = 0; i < 2; i++)
            outs[i] += clamp(moves[i], -2 * KERB.sighting, 2 * KERB.sighting);
        if (fabs(moves[0]) + fabs(moves[1]) < 0.005)
            return fmin(outs[0], outs[1]) > 0 && fmax(outs[0], outs[1]) < KERB.furthest;
    }
    return false;
}

// The inside of a corner: an arc that touches both kerbs. False if there is no room for one.
static bool round_inside(KerbCorner *corner, Arm *const arms[2], double angle)
{
    double sharp[2], outs[2];
    double radius = fmin(KERB.radius, KERB.longest_nose * tan(angle / 2));
    if (!find_nook(arms, radius, outs))
        return false;
    bool has_point = find_nook(arms, 0, sharp);
    for (int i = 0; i < 2; i++)
        arms[i]->clear =
            fmax(arms[i]->clear, fmax(outs[i], has_point ? sharp[i] + KERB.radius : 0));
    if (outs[0] > arms[0]->length || outs[1] > arms[1]->length)
        return false;

    RoadSample a = arm_at(arms[0], outs[0]), b = arm_at(arms[1], outs[1]);
    Vec2 centre = sample_beside(a, arms[0]->road->width / 2 + radius);
    double from = vec2_heading(vec2_scale(a.right, -1));
    double turn = angle_between(from, vec2_heading(b.right));
    for (int i = 0; i < KERB_POINTS; i++) {
        Vec2 out = vec2_from_heading(from + turn * i / (KERB_POINTS - 1));
        corner->kerb[i] = vec2_add_scaled(centre, out, radius);
        corner->back[i] = vec2_add_scaled(centre, out, fmax(0, radius - FOOTWAY_WIDTH));
    }
    return true;
}

// The outside of a bend, or a join in line: a curve that leaves each kerb along it, and tapers
// from the wider road to the narrower.
static void round_outside(KerbCorner *corner, Arm *const arms[2], double angle)
{
    double bend = fmax(0, angle - M_PI), taper = KERB.taper * fmax(0, 1 - bend / M_PI_2);
    Vec2 ends[2], inwards[2];
    for (int i = 0; i < 2; i++) {
        double half = arms[i]->road->width / 2, narrowing = arms[!i]->road->width / 2 - half;
        RoadSample end = arm_at(arms[i], clamp(taper * narrowing, 0, arms[i]->length));
        ends[i] = sample_beside(end, i == 0 ? half : -half);
        inwards[i] = vec2_scale(sample_forward(end), -1);
    }
    // With handles this long, a cubic between roads of one width is all but a circle's arc.
    double handle = fmax(1e-3, vec2_distance(ends[0], ends[1]) / (3 * pow(cos(bend / 4), 2)));
    Vec2 cubic[] = {ends[0], vec2_add_scaled(ends[0], inwards[0], handle),
                    vec2_add_scaled(ends[1], inwards[1], handle), ends[1]};
    for (int i = 0; i < KERB_POINTS; i++) {
        double share = i / (KERB_POINTS - 1.0);
        Vec2 right = vec2_right(vec2_unit(cubic_velocity(cubic, share)));
        corner->kerb[i] = cubic_point(cubic, share);
        corner->back[i] = vec2_add_scaled(corner->kerb[i], right, -FOOTWAY_WIDTH);
    }
}

static void add_corner(StreetLayout *layout, Vec2 hub, Arm *const arms[2], double angle)
{
    if (arms[0]->visit == arms[1]->visit)
        return; // the road's own kerb runs through
    KerbCorner corner = {.hub = hub, .bounds = aabb_around(hub, 0)};
    if (angle > M_PI - KERB.flattest || !round_inside(&corner, arms, angle)) {
        bool flush = fabs(angle - M_PI) < 0.005 && arms[0]->road->width == arms[1]->road->width;
        if (flush || angle < KERB.sharpest)
            return;
        round_outside(&corner, arms, angle);
    }
    for (int i = 0; i < KERB_POINTS; i++)
        corner.bounds = aabb_union(corner.bounds, aabb_spanning(corner.kerb[i], corner.back[i]));
    arrput(layout->corners, corner);
}

// An arm with a rounded corner on neither side must still be clear of the roads that cross it.
static Clearing clearing_of(const StreetLayout *layout, const Junction *junction, const Arm *arms,
                            int visit)
{
    double middle = junction->visits[visit].distance;
    Clearing clearing = {junction->visits[visit].road, middle, middle, arrlen(arms) > 2};
    double least = clearing.crossroads ? shortest_arm(layout, junction, visit) : 0;
    int own_arms = 0;
    list_each (arm, arms) {
        if (arm->visit != visit)
            continue;
        *(arm->way > 0 ? &clearing.to : &clearing.from) += arm->way * fmax(arm->clear, least);
        own_arms++;
    }
    clearing.has_priority = arrlen(arms) == 3 && own_arms == 2;
    return clearing;
}

void kerbs_add(StreetLayout *layout, const Junction *junction, Clearing **clearings)
{
    Arm *arms = find_arms(layout, junction);
    ptrdiff_t count = arrlen(arms);
    for (ptrdiff_t i = 0; i < count; i++) {
        Arm *const pair[] = {&arms[i], &arms[(i + 1) % count]};
        double angle = pair[1]->bearing - pair[0]->bearing + (i == count - 1 ? TAU : 0);
        add_corner(layout, junction->hub, pair, angle);
    }
    for (int visit = 0; visit < arrlen(junction->visits); visit++)
        arrput(*clearings, clearing_of(layout, junction, arms, visit));
    arrfree(arms);
}
