#include "world/layout/roadway.h"

#include <limits.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/road_surface.h"
#include "world/streets/tarmac.h"

// All in metres.
static const struct {
    double level, sloping; // the longest strip
    double parapet;        // added to the half width of a raised road
    double raised;         // the height from which it has one
    double below, above;   // from the foot of a post, to a road that passes clear of it
    double nose;           // the radius to which a narrow fork is rounded
    double longest_corner; // along each kerb
} STRIPS = {.level = 30,
            .sloping = 6,
            .parapet = 0.6,
            .raised = 0.3,
            .below = 4.4,
            .above = 7,
            .nose = 0.5,
            .longest_corner = 12};

#define TAPER_STEPS 4
#define IN_LINE 0.8 // the cosine of the angle within which one road runs on into another

static void add_road(RoadStrip **strips, const Road *road, Aabb area)
{
    for (ptrdiff_t i = 1; i < arrlen(road->points); i++) {
        Vec2 from = road->points[i - 1], to = road->points[i];
        if (!aabb_touches(aabb_spanning(from, to), area))
            continue;
        bool grounded = road->graded && !road_is_bridge(road, (int)i - 1);
        double first = road->heights ? road->heights[i - 1] : 0;
        double last = road->heights ? road->heights[i] : 0;
        double count = ceil(vec2_distance(from, to) /
                            (first == last || grounded ? STRIPS.level : STRIPS.sloping));
        for (int step = 0; step < count; step++) {
            double start = lerp(first, last, step / count);
            double end = lerp(first, last, (step + 1) / count);
            RoadStrip strip = {
                .from = step == 0 ? from : arrlast(*strips).to,
                .to = step + 1 == count ? to : vec2_lerp(from, to, (step + 1) / count),
                .radius = road_half_width(road),
                .low = fmin(start, end),
                .high = fmax(start, end),
                .falls = end < start,
                .pavements = {road->pavements[0], road->pavements[1]},
                .kind = road->kind,
            };
            if (!grounded && strip.high > STRIPS.raised)
                strip.radius += fmax(road->pavements[0], road->pavements[1]) + STRIPS.parapet;
            strip.verge = strip.radius - road->width / 2;
            arrput(*strips, strip);
        }
    }
}

static RoadStrip junction_strip(const Junction *junction, Vec2 from, Vec2 to, double radius)
{
    return (RoadStrip){
        from, to, radius, .low = junction->height, .high = junction->height, .is_corner = true};
}

// Covers the rounding between an arm and the next one clockwise.
static void add_corner(RoadStrip **strips, const Junction *junction, int arm)
{
    Vec2 first = junction->arms[arm].direction;
    Vec2 next = junction->arms[(arm + 1) % arrlen(junction->arms)].direction;
    double sine = vec2_cross(first, next);
    Vec2 corner;
    if (sine <= 0 || !junction_kerb_corner(junction, arm, &corner))
        return;
    double reach = STRIPS.nose * (1 + vec2_dot(first, next)) / sine;
    if (reach > KERB_ROUNDING) {
        Vec2 nose = vec2_add_scaled(corner, vec2_lerp(first, next, 0.5),
                                    fmin(reach, STRIPS.longest_corner));
        arrput(*strips, junction_strip(junction, corner, nose, STRIPS.nose));
    } else {
        arrput(*strips,
               junction_strip(junction, vec2_add_scaled(corner, first, KERB_ROUNDING / 2),
                              vec2_add_scaled(corner, next, KERB_ROUNDING / 2), KERB_ROUNDING / 6));
    }
}

// Covers the widening of an arm whose kerb runs on into that of a wider one.
static void add_taper(RoadStrip **strips, const Junction *junction, const JunctionArm *arm,
                      const Road *road)
{
    double widest = arm->half_width;
    list_each (other, junction->arms)
        if (vec2_dot(other->direction, arm->direction) < -IN_LINE)
            widest = fmax(widest, other->half_width);
    double length = fmin(road_taper_length(widest - arm->half_width), road->length / 2);
    for (int i = 0; i < TAPER_STEPS && widest > arm->half_width; i++) {
        Vec2 ends[2];
        for (int end = 0; end < 2; end++) {
            double along = length * (i + end) / TAPER_STEPS;
            ends[end] =
                polyline_pose(road->points, arm->road.reversed ? road->length - along : along)
                    .position;
        }
        arrput(*strips,
               junction_strip(junction, ends[0], ends[1],
                              lerp(widest, arm->half_width, (i + 1.0) / (TAPER_STEPS + 1))));
    }
}

static void add_junction(RoadStrip **strips, const Tile *tile, const Junction *junction)
{
    list_each (arm, junction->arms) {
        const Road *road = tile_road(tile, arm->road.id);
        double turning = road_turning_radius(road, junction);
        if (turning > 0) {
            RoadStrip circle =
                junction_strip(junction, junction->position, junction->position, turning);
            circle.pavements[0] = circle.pavements[1] =
                fmax(road->pavements[0], road->pavements[1]);
            arrput(*strips, circle);
        } else {
            add_corner(strips, junction, (int)(arm - junction->arms));
            add_taper(strips, junction, arm, road);
        }
    }
}

Roadway roadway_new(const Tile *tile, Aabb area)
{
    Roadway roadway = {0};
    list_each (road, tile->roads)
        if (aabb_touches(road->bounds, area))
            add_road(&roadway.strips, road, area);
    list_each (junction, tile->junctions)
        if (aabb_touches((Aabb){junction->position, junction->position}, area))
            add_junction(&roadway.strips, tile, junction);
    Aabb *boxes = NULL;
    list_each (strip, roadway.strips)
        arrput(boxes, aabb_grow(aabb_spanning(strip->from, strip->to),
                                strip->radius + fmax(strip->pavements[0], strip->pavements[1])));
    roadway.tree = aabb_tree_new(boxes);
    arrfree(boxes);
    return roadway;
}

void roadway_free(Roadway *roadway)
{
    arrfree(roadway->strips);
    aabb_tree_free(&roadway->tree);
}

void roadway_find(const Roadway *roadway, Aabb box, int **found)
{
    aabb_tree_query(&roadway->tree, box, INT_MAX, found);
}

RoadGap roadway_gap(const Roadway *roadway, Vec2 point, double reach)
{
    RoadGap gap = {.tarmac = reach, .pavement = reach, .nearest = point};
    int *found = NULL;
    roadway_find(roadway, aabb_around(point, reach), &found);
    list_each (index, found) {
        const RoadStrip *strip = &roadway->strips[*index];
        Vec2 nearest = road_strip_nearest(strip, point);
        double distance = vec2_distance(nearest, point) - strip->radius;
        bool left = vec2_cross(vec2_sub(strip->to, strip->from), vec2_sub(point, nearest)) < 0;
        gap.pavement = fmin(gap.pavement, distance - strip->pavements[left]);
        if (distance < gap.tarmac) {
            gap.tarmac = distance;
            gap.nearest = nearest;
            double share = segment_nearest(strip->from, strip->to, point);
            gap.height = lerp(strip->low, strip->high, strip->falls ? 1 - share : share);
        }
    }
    arrfree(found);
    return gap;
}

bool roadway_clears_post(const Roadway *roadway, Vec2 point, double base, double margin)
{
    bool clear = true;
    int *found = NULL;
    roadway_find(roadway, aabb_around(point, margin), &found);
    list_each (index, found) {
        const RoadStrip *strip = &roadway->strips[*index];
        double distance = vec2_distance(road_strip_nearest(strip, point), point);
        if (strip->high > base - STRIPS.below && strip->low < base + STRIPS.above &&
            distance < strip->radius - strip->verge + margin)
            clear = false;
    }
    arrfree(found);
    return clear;
}
