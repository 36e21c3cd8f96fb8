#include "world/bridges/barriers.h"

#include <limits.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/road_surface.h"

// Metres.
#define REACH 16.0      // from a road's tarmac, beyond which it has no barrier
#define STRETCH 24.0    // of road that is judged as one, so that no barrier is shorter
#define PIECE 6.0       // the longest straight one
#define FAST_PIECE 20.0 // likewise beside a motorway, whose bends are gentle
#define HEIGHT 0.85
#define MOUTH 4.0 // that is left open beside another road, a turning circle or a quay

// What calls for one. Metres out from where it would stand, and down from the road.
static const struct {
    double near, far;
    double near_drop, far_drop;
    double paved_drop; // as `far_drop`, where houses might stand
    double depth;      // of water
} HAZARD = {.near = 5, .far = 13, .near_drop = 1.4, .far_drop = 5, .paved_drop = 8, .depth = 0.5};

// Scales the drops that call for one: below a mountain road, even a gentle slope goes on and on.
#define MOUNTAIN_CAUTION 0.4

// One side of a road.
typedef struct {
    const WorldSource *source;
    const Tile *tile;
    const int *nearby; // a list of indices of roads
    const Road *road;
    bool is_paved;
    double sign;   // 1 on its right, and -1 on its left
    double offset; // metres from its centre line to the outside of a barrier
} Roadside;

static bool is_hazardous(const Roadside *side, double along)
{
    // Its other carriageway is on its left.
    if (side->road->kind == ROAD_MOTORWAY && side->sign < 0)
        return true;
    const WorldSource *source = side->source;
    Pose pose = polyline_pose(side->road->points, along);
    Vec2 far = pose_point(pose, 0, side->sign * (side->offset + HAZARD.far));
    Vec2i coords = side->tile->coords;
    Vec2 middle = {coords.x * source->tile_size, coords.z * source->tile_size};
    if (aabb_distance(aabb_around(middle, source->tile_size / 2 - 2 * HAZARD.far), far) > 0)
        return false;
    double level = road_height_at(side->road, along);
    TerrainPoint ground = source->terrain_at(source, side->tile, far);
    if (ground.water - ground.height > HAZARD.depth)
        return true;
    Vec2 near = pose_point(pose, 0, side->sign * (side->offset + HAZARD.near));
    double scale = source->guards_small_drops && !side->is_paved ? MOUNTAIN_CAUTION : 1;
    return level - ground.height > scale * (side->is_paved ? HAZARD.paved_drop : HAZARD.far_drop) &&
           level - source->terrain_at(source, side->tile, near).height > scale * HAZARD.near_drop;
}

static bool is_in_the_way(const Roadside *side, Vec2 point)
{
    list_each (index, side->nearby) {
        const Road *other = &side->tile->roads[*index];
        if (aabb_distance(other->bounds, point) > REACH)
            continue;
        RoadPoint nearest = road_surface_at(other, point);
        // The same road, or one that runs on from it, may be as near as its own edge.
        bool in_line = other == side->road || nearest.beyond_end;
        if (nearest.distance <
            road_half_width(other) + (in_line || road_is_fast(other) ? 0.3 : MOUTH))
            return true;
    }
    for (int end = 0; end < 2; end++) {
        const Junction *junction =
            tile_junction(side->tile, end ? side->road->to : side->road->from);
        if (junction && vec2_distance(junction->position, point) <
                            2 * road_turning_radius(side->road, junction))
            return true;
    }
    return platforms_cover(side->tile->platforms, point, MOUTH);
}

// The part of a segment between two fractions of its length.
static DeckEdge barrier_along(const Roadside *side, int segment, Interval part)
{
    const Road *road = side->road;
    DeckEdge edge = {side->is_paved ? EDGE_LOW_WALL : EDGE_GUARD_RAIL, .parapets = {HEIGHT, HEIGHT},
                     .spans = true};
    for (int end = 0; end < 2; end++) {
        // The road is on its right.
        double t = (end == 1) == (side->sign < 0) ? part.leave : part.enter;
        Vec2 right = vec2_lerp(deck_mitre(road, segment), deck_mitre(road, segment + 1), t);
        edge.inward[end] = vec2_scale(right, -side->sign);
        edge.ends[end] =
            vec2_add_scaled(vec2_lerp(road->points[segment], road->points[segment + 1], t),
                            edge.inward[end], -side->offset);
        edge.heights[end] = lerp(road->heights[segment], road->heights[segment + 1], t);
    }
    return edge;
}

static void add_roadside(const Roadside *side, Aabb area, DeckEdge **list)
{
    const Road *road = side->road;
    double stretch = road->length / ceil(road->length / STRETCH), along = 0, judged = -1;
    bool hazardous = false;
    for (int i = 0; i + 1 < arrlen(road->points); i++) {
        const Vec2 *ends = &road->points[i];
        double length = vec2_distance(ends[0], ends[1]),
               pieces = ceil(length / (road_is_fast(road) ? FAST_PIECE : PIECE)), start = along;
        along += length;
        if (!aabb_touches(aabb_spanning(ends[0], ends[1]), aabb_grow(area, REACH)) ||
            road_is_bridge(road, i))
            continue;
        for (int k = 0; k < pieces; k++) {
            double station =
                (floor((start + length * (k + 0.5) / pieces) / stretch) + 0.5) * stretch;
            if (station != judged)
                hazardous = is_hazardous(side, station);
            judged = station;
            if (!hazardous)
                continue;
            DeckEdge edge = barrier_along(side, i, (Interval){k / pieces, (k + 1) / pieces});
            if (aabb_owns(area, vec2_lerp(edge.ends[0], edge.ends[1], 0.5)) &&
                !is_in_the_way(side, edge.ends[0]) && !is_in_the_way(side, edge.ends[1]))
                arrput(*list, edge);
        }
    }
}

void barriers_add(const WorldSource *source, const Tile *tile, Aabb area, DeckEdge **list)
{
    if (!source->terrain_at)
        return;
    int *nearby = NULL;
    aabb_tree_query(&tile->road_tree, aabb_grow(area, REACH), INT_MAX, &nearby);
    list_each (index, nearby) {
        const Road *road = &tile->roads[*index];
        for (int i = 0; i < 2 && road->graded && road->heights && !road_is_minor(road); i++) {
            double offset = road_half_width(road) + road->pavements[i] + PARAPET_WIDTH;
            add_roadside(
                &(Roadside){source, tile, nearby, road, road->pavements[i] > 0, i ? -1 : 1, offset},
                area, list);
        }
    }
    arrfree(nearby);
}
