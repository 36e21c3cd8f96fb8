#include "accident/streets/road_graph.h"

#include "accident/streets/junctions.h"
#include "core/list.h"

// Metres.
#define SAME_POINT 0.05
#define STUB_MARGIN 1.0 // beyond the other roads' tarmac, within which a road's end is no arm
#define ZEBRA_GAP 2.2   // between a zebra and a waiting car
#define SWERVE 5.0      // over which a road leaves its own line for a hub that is off it

// Where a road is cut in two.
typedef struct {
    PointOnRoad point;
    int junction;
    Vec2 position;
} RoadCut;

// How far a road must extend from the hub to count as an arm.
static double min_arm_length(const SampledRoad *roads, const StreetJunction *junction,
                             const PointOnRoad *own)
{
    double widest = 0;
    list_each (other, junction->points)
        if (other != own)
            widest = fmax(widest, roads[other->road].width);
    return widest / 2 + STUB_MARGIN;
}

static void snap_ends(SampledRoad *roads, const StreetJunction *junction)
{
    list_each (point, junction->points) {
        SampledRoad *road = &roads[point->road];
        double least = min_arm_length(roads, junction, point);
        for (int direction = -1; direction <= 1; direction += 2)
            if (direction * (sampled_road_end(road, direction) - point->distance) <= least &&
                direction * (point->distance - sampled_road_end(road, -direction)) > least)
                sampled_road_set_end(road, direction, point->distance);
    }
}

static int by_road_and_distance(const void *first, const void *second)
{
    const RoadCut *a = first, *b = second;
    if (a->point.road != b->point.road)
        return a->point.road - b->point.road;
    if (a->point.distance != b->point.distance)
        return a->point.distance < b->point.distance ? -1 : 1;
    return a->junction - b->junction;
}

static void add_point(Road *road, Vec2 point)
{
    if (!road->points || vec2_distance(arrlast(road->points), point) > SAME_POINT)
        arrput(road->points, point);
}

static bool is_off_line(const SampledRoad *line, RoadCut cut)
{
    return vec2_distance(sampled_road_at(line, cut.point.distance).position, cut.position) >
           SAME_POINT;
}

static void add_road(Tile *tile, const SampledRoad *line, RoadCut from, RoadCut to)
{
    Road road = {.id.number = (int)arrlen(tile->roads),
                 .from.number = from.junction,
                 .to.number = to.junction,
                 .width = line->width,
                 .lane_width = line->width / sampled_road_lane_count(line),
                 .lanes = {line->one_way ? MAX(line->lanes, 1) : line->lanes,
                           line->one_way ? 0 : line->lanes},
                 .name = line->name,
                 .roundabout = line->is_roundabout,
                 .pavements = {SCENE_PAVEMENT_WIDTH, SCENE_PAVEMENT_WIDTH}};
    double swerve = fmin(SWERVE, (to.point.distance - from.point.distance) / 3);
    double first = from.point.distance + is_off_line(line, from) * swerve;
    double last = to.point.distance - is_off_line(line, to) * swerve;
    add_point(&road, from.position);
    add_point(&road, sampled_road_at(line, first).position);
    for (const RoadSample *sample = sampled_road_chord(line, first) + 1;
         sample < &arrlast(line->samples) && sample->distance < last; sample++)
        add_point(&road, sample->position);
    add_point(&road, sampled_road_at(line, last).position);
    add_point(&road, to.position);
    if (arrlen(road.points) < 2)
        arrfree(road.points);
    else
        arrput(tile->roads, road);
}

// A cut at a place where no other road is.
static RoadCut lone_cut(const SampledRoad *line, double distance, int *junctions)
{
    return (RoadCut){.point.distance = distance,
                     .junction = (*junctions)++,
                     .position = sampled_road_at(line, distance).position};
}

// A road may not come back to the junction that it leaves, so a loop is two.
static void add_between(Tile *tile, const SampledRoad *line, RoadCut from, RoadCut to,
                        int *junctions)
{
    if (to.point.distance - from.point.distance < SAME_POINT)
        return;
    if (from.junction == to.junction) {
        RoadCut middle = lone_cut(line, (from.point.distance + to.point.distance) / 2, junctions);
        add_road(tile, line, from, middle);
        from = middle;
    }
    add_road(tile, line, from, to);
}

// Returns a sorted list.
static RoadCut *add_junctions(Tile *tile, SampledRoad *roads)
{
    RoadCut *cuts = NULL;
    StreetJunction *junctions = street_junctions_find(roads);
    list_each (junction, junctions) {
        int number = (int)(junction - junctions);
        snap_ends(roads, junction);
        arrput(tile->junctions, ((Junction){.id.number = number, .position = junction->hub}));
        list_each (point, junction->points)
            arrput(cuts, ((RoadCut){*point, number, junction->hub}));
    }
    street_junctions_free(junctions);
    list_sort(cuts, by_road_and_distance);
    return cuts;
}

// A side road has a zebra in place of its give-way line.
static void mark_arm(JunctionArm *arm, const SampledRoad *road)
{
    arm->crossing = (arm->crossing || arm->entry == ENTRY_GIVE_WAY) && road->lanes > 0 &&
                    !road->omits_crossings && !road->is_roundabout;
    arm->entry = ENTRY_FREE;
    if (arm->crossing)
        arm->stop_line = arm->setback + CROSSING_END + ZEBRA_GAP;
}

Tile road_graph_new(SampledRoad *roads, int **sources)
{
    Tile tile = {0};
    RoadCut *cuts = add_junctions(&tile, roads);
    int junctions = (int)arrlen(tile.junctions);
    for (ptrdiff_t i = 0, next = 0; i < arrlen(roads); i++) {
        const SampledRoad *line = &roads[i];
        RoadCut from = lone_cut(line, sampled_road_end(line, -1), &junctions);
        for (; next < arrlen(cuts) && cuts[next].point.road == i; next++) {
            add_between(&tile, line, from, cuts[next], &junctions);
            from = cuts[next];
        }
        RoadCut end = lone_cut(line, sampled_road_end(line, 1), &junctions);
        add_between(&tile, line, from, end, &junctions);
        while (arrlen(*sources) < arrlen(tile.roads))
            arrput(*sources, (int)i);
    }
    arrfree(cuts);

    tile_finish(&tile);
    list_each (junction, tile.junctions)
        list_each (arm, junction->arms)
            mark_arm(arm, &roads[(*sources)[arm->road.id.number]]);
    return tile;
}

static double length_in_junction(const Tile *graph, const Road *road, bool at_end)
{
    const Junction *junction = tile_junction(graph, at_end ? road->to : road->from);
    if (!junction)
        return 0;
    const JunctionArm *arm = junction_arm(junction, (DirectedRoad){road->id, at_end});
    return arm->crossing ? arm->stop_line : arm->setback;
}

Interval graph_road_clear_part(const Tile *graph, const Road *road)
{
    return (Interval){.enter = length_in_junction(graph, road, false),
                      .leave = road->length - length_in_junction(graph, road, true)};
}
