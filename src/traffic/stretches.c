#include "traffic/stretches.h"

#include <glib.h>

#include "core/list.h"
#include "core/random.h"
#include "traffic/lane_path.h"
#include "world/model/road_surface.h"

#define ROADS_KEPT 4096
#define SAME_PLACE 0.01 // metres

// Metres.
static const struct {
    double step;       // between the places that are tried
    double shortest;   // stretch
    double roundabout; // likewise, on one: room for two, so that one can always move up
    double car;        // across the widest, with room to spare
    double swing;      // more that two need side by side, times the radius of the bend
    double bend_span;  // to either side, over which a bend is measured
    double hairpin;    // along a road each way, within which it may double back on itself
} ROOM = {.hairpin = 60,
          .step = 2,
          .shortest = 6.5,
          .roundabout = 16,
          .car = 2.25,
          .swing = 5,
          .bend_span = 2.5};

// Metres along a road's points.
typedef struct {
    double from, to;
} Span;

// The lanes of a road that lie furthest to each side, in metres to the right of its points.
typedef struct {
    double left, right;
    int count;
} LaneSpread;

static LaneSpread lane_spread(World *world, FeatureId id)
{
    LaneSpread spread = {INFINITY, -INFINITY};
    for (int reversed = 0; reversed < 2; reversed++) {
        for (Lane lane = {{id, reversed}}; lane.number < lane_count(world, lane.road);
             lane.number++) {
            double offset = lane_offset(world, lane) * (reversed ? -1 : 1);
            spread = (LaneSpread){fmin(spread.left, offset), fmax(spread.right, offset),
                                  spread.count + 1};
        }
    }
    return spread;
}

static bool is_too_tight(const Path *centre_line, double distance, LaneSpread spread)
{
    if (spread.count < 2)
        return false;
    double bend = angle_between(path_smooth_pose(centre_line, distance - ROOM.bend_span).heading,
                                path_smooth_pose(centre_line, distance + ROOM.bend_span).heading);
    double curvature = fabs(bend) / (2 * ROOM.bend_span);
    return (spread.right - spread.left) / (spread.count - 1) < ROOM.car + ROOM.swing * curvature;
}

// Whether the road doubles back on to itself there.
static bool is_folded(const Path *centre_line, double distance, LaneSpread spread)
{
    PathPoint here = path_at(centre_line, distance);
    double breadth = spread.right - spread.left + ROOM.car, apart = 2 * breadth;
    const Span others[] = {
        {fmax(0, distance - ROOM.hairpin), distance - apart},
        {distance + apart, fmin(path_length(centre_line), distance + ROOM.hairpin)}};
    for (int i = 0; i < 2; i++) {
        if (others[i].from >= others[i].to)
            continue;
        PathPoint other = path_at(
            centre_line, path_project(centre_line, here.position, others[i].from, others[i].to));
        if (vec2_distance(other.position, here.position) < breadth)
            return true;
    }
    return false;
}

// A nearby road, and the metres from its centre line within which a lane would foul its own.
typedef struct {
    const Road *road;
    double reach;
    Vec2 circles[2]; // the centres of its turning circles
    int circle_count;
} Neighbour;

static Neighbour *neighbours_of(World *world, const Road *road)
{
    FeatureId *ids = NULL;
    world_find_roads(world, aabb_grow(road->bounds, TURNING_RADIUS), &ids);
    Neighbour *neighbours = NULL;
    list_each (id, ids) {
        if (feature_id_equal(*id, road->id))
            continue;
        LaneSpread spread = lane_spread(world, *id);
        Neighbour neighbour = {world_road(world, *id), fmax(-spread.left, spread.right) + ROOM.car};
        for (int end = 0; end < 2; end++) {
            const Junction *junction = world_road_start(world, (DirectedRoad){*id, end});
            if (arrlen(junction->arms) == 1 && !road_is_minor(neighbour.road))
                neighbour.circles[neighbour.circle_count++] = junction->position;
        }
        arrput(neighbours, neighbour);
    }
    arrfree(ids);
    return neighbours;
}

static bool is_overlapped(const Path *centre_line, double distance, LaneSpread spread,
                          const Neighbour *neighbours)
{
    PathPoint centre = path_at(centre_line, distance);
    double half_spread = fmax(-spread.left, spread.right);
    list_each (other, neighbours) {
        for (int i = 0; i < other->circle_count; i++)
            if (vec2_distance(other->circles[i], centre.position) <
                TURNING_RADIUS + half_spread + ROOM.car / 2)
                return true;
        if (aabb_distance(other->road->bounds, centre.position) > half_spread + ROOM.car)
            continue;
        RoadPoint nearest = road_surface_at(other->road, centre.position);
        if (nearest.distance > other->reach + half_spread ||
            fabs(nearest.height - centre.height) > SAME_LEVEL)
            continue;
        Pose pose = path_pose(centre_line, distance);
        if (nearest.distance < other->reach ||
            road_surface_at(other->road, pose_point(pose, 0, spread.left)).distance <
                other->reach ||
            road_surface_at(other->road, pose_point(pose, 0, spread.right)).distance < other->reach)
            return true;
    }
    return false;
}

// A new list.
static Span *find_spans(World *world, FeatureId id)
{
    const Road *road = world_road(world, id);
    double first = lane_margin(world, (DirectedRoad){id, false});
    double last = road->length - lane_margin(world, (DirectedRoad){id, true});
    double shortest = road->roundabout ? ROOM.roundabout : ROOM.shortest;
    if (last - first < shortest)
        return NULL;

    Path centre_line = {0};
    path_add_centre_line(&centre_line, road, false);
    LaneSpread spread = lane_spread(world, id);
    Neighbour *neighbours = neighbours_of(world, road);
    Span *spans = NULL, span = {INFINITY};
    int steps = (int)ceil((last - first) / ROOM.step);
    for (int i = 0; i <= steps; i++) {
        double distance = lerp(first, last, (double)i / steps);
        bool clear = !is_too_tight(&centre_line, distance, spread) &&
                     !is_folded(&centre_line, distance, spread) &&
                     !is_overlapped(&centre_line, distance, spread, neighbours);
        if (clear)
            span = (Span){fmin(span.from, distance), distance};
        if (clear && i < steps)
            continue;
        if (span.to - span.from >= shortest)
            arrput(spans, span);
        span.from = INFINITY;
    }
    arrfree(neighbours);
    path_free(&centre_line);
    return spans;
}

static void drop_spans(void *holder)
{
    arrfree(*(Span **)holder);
    g_free(holder);
}

static const Span *spans_of(StretchCache *cache, World *world, FeatureId id)
{
    if (!cache->roads)
        cache->roads = cache_new(ROADS_KEPT, drop_spans);
    CacheKey key = {id.tile.x, id.tile.z, id.number};
    // An empty list is NULL, which the cache takes for a miss, so it holds a pointer to the list.
    Span **holder = (Span **)cache_find(cache->roads, key);
    if (!holder) {
        holder = g_new(Span *, 1);
        *holder = find_spans(world, id);
        cache_add(cache->roads, key, (void *)holder);
    }
    return *holder;
}

void stretch_cache_free(StretchCache *cache)
{
    if (cache->roads)
        cache_free(cache->roads);
    cache->roads = NULL;
}

bool stretch_find(StretchCache *cache, World *world, Lane lane, double beyond, Stretch *stretch)
{
    const Span *spans = spans_of(cache, world, lane.road.id);
    double length = world_road(world, lane.road.id)->length;
    for (ptrdiff_t i = 0, count = arrlen(spans); i < count; i++) {
        Span span = spans[lane.road.reversed ? count - 1 - i : i];
        if (lane.road.reversed)
            span = (Span){length - span.to, length - span.from};
        if (span.to > beyond + SAME_PLACE) {
            *stretch =
                (Stretch){lane, span.from, span.to, hash_combine(lane_key(lane), (uint64_t)i)};
            return true;
        }
    }
    return false;
}
