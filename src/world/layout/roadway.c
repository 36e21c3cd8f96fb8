#include "world/layout/roadway.h"

#include <limits.h>

#include "core/list.h"

// All in metres.
static const struct {
    double level, sloping; // the longest strip
    double parapet;        // added to the half width of a raised road
    double raised;         // the height from which it has one
    double rounding;       // along each kerb from a corner
    double turning_circle; // its radius
} STRIPS = {
    .level = 30, .sloping = 6, .parapet = 0.6, .raised = 0.3, .rounding = 5, .turning_circle = 6.5};

static void add_road(RoadStrip **strips, const Road *road)
{
    for (ptrdiff_t i = 1; i < arrlen(road->points); i++) {
        Vec2 from = road->points[i - 1], to = road->points[i];
        double first = road->heights ? road->heights[i - 1] : 0;
        double last = road->heights ? road->heights[i] : 0;
        double count =
            ceil(vec2_distance(from, to) / (first == last ? STRIPS.level : STRIPS.sloping));
        for (int step = 0; step < count; step++) {
            double start = lerp(first, last, step / count);
            double end = lerp(first, last, (step + 1) / count);
            RoadStrip strip = {
                .from = step == 0 ? from : arrlast(*strips).to,
                .to = step + 1 == count ? to : vec2_lerp(from, to, (step + 1) / count),
                .radius = road->width / 2 + (road->kind == ROAD_COUNTRY ? ROAD_SHOULDER : 0),
                .low = fmin(start, end),
                .high = fmax(start, end),
                .pavements = {road->pavements[0], road->pavements[1]},
                .kind = road->kind,
            };
            if (strip.high > STRIPS.raised)
                strip.radius += fmax(road->pavements[0], road->pavements[1]) + STRIPS.parapet;
            arrput(*strips, strip);
        }
    }
}

static void add_junction(RoadStrip **strips, const Tile *tile, const Junction *junction)
{
    int count = (int)arrlen(junction->arms);
    RoadStrip strip = {.low = junction->height, .high = junction->height, .is_corner = true};
    if (count == 1) {
        strip.from = strip.to = junction->position;
        RoadKind kind = tile_road(tile, junction->arms->road.id)->kind;
        strip.radius = junction->arms->half_width;
        if (kind != ROAD_SERVICE && kind != ROAD_DIRT)
            strip.radius = fmax(strip.radius, STRIPS.turning_circle);
        arrput(*strips, strip);
        return;
    }
    for (int i = 0; i < count; i++) {
        Vec2 first = junction->arms[i].direction, next = junction->arms[(i + 1) % count].direction;
        Vec2 corner;
        if (vec2_cross(first, next) <= 0 || !junction_kerb_corner(junction, i, &corner))
            continue;
        strip.from = vec2_add_scaled(corner, first, STRIPS.rounding / 3);
        strip.to = vec2_add_scaled(corner, next, STRIPS.rounding / 3);
        strip.radius = STRIPS.rounding / 5;
        arrput(*strips, strip);
    }
}

Roadway roadway_new(const Tile *tile)
{
    Roadway roadway = {0};
    list_each (road, tile->roads)
        add_road(&roadway.strips, road);
    list_each (junction, tile->junctions)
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

static int compare_indices(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

void roadway_find(const Roadway *roadway, Aabb box, int **found)
{
    aabb_tree_query(&roadway->tree, box, INT_MAX, found);
    list_sort(*found, compare_indices);
}

RoadGap roadway_gap(const Roadway *roadway, Vec2 point, double reach)
{
    RoadGap gap = {.tarmac = reach, .pavement = reach, .nearest = point};
    int *found = NULL;
    aabb_tree_query(&roadway->tree, aabb_around(point, reach), INT_MAX, &found);
    list_each (index, found) {
        const RoadStrip *strip = &roadway->strips[*index];
        Vec2 nearest = road_strip_nearest(strip, point);
        double distance = vec2_distance(nearest, point) - strip->radius;
        bool left = vec2_cross(vec2_sub(strip->to, strip->from), vec2_sub(point, nearest)) < 0;
        gap.pavement = fmin(gap.pavement, distance - strip->pavements[left]);
        if (distance < gap.tarmac) {
            gap.tarmac = distance;
            gap.nearest = nearest;
        }
    }
    arrfree(found);
    return gap;
}
