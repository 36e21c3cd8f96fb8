#include "world/lands/motorway/motorway.h"

#include <glib.h>

#include "core/text.h"
#include "world/lands/motorway/motorway_heights.h"
#include "world/network/network.h"

// Metres from the middle of the motorway.
#define CARRIAGEWAY_OFFSET 6.6
#define UNDERPASS_OFFSET 18.0 // to the junctions of a cross road that has no slip roads

#define STUB 22.0 // metres of a cross road beyond the corridor

// Its junctions and roads are numbered beyond all others. Each side has one gate road into the next
// region, and a junction at each end of that.
enum {
    FIRST_NUMBER = 1 << 20,
    LEAVING = FIRST_NUMBER,
    ARRIVING = LEAVING + 2,
    FREE = ARRIVING + 2
};

static const RoadProfile CARRIAGEWAY = {.kind = ROAD_MOTORWAY, .width = 9.6, .lanes = {2, 0}};
static const RoadProfile SLIP_ROAD = {.kind = ROAD_SLIP, .width = 6, .lanes = {1, 0}};
static const RoadProfile STUB_ROAD = {.kind = ROAD_COUNTRY, .width = 8, .lanes = {1, 1}};
// No other road has its width, so it has a junction at each end.
static const RoadProfile CROSS_ROAD = {.kind = ROAD_COUNTRY, .width = 8.6, .lanes = {1, 1}};

// Side 0 is the right of the plan's line, where traffic goes the way of that.
static double side_sign(int side)
{
    return side ? -1 : 1;
}

static Vec2 cross_road_end(const MotorwayPlan *plan, const MotorwayCrossing *crossing, int side)
{
    return motorway_point(plan, crossing->along,
                          side_sign(side) * (crossing->has_slips ? SLIP_OFFSET : UNDERPASS_OFFSET));
}

void motorway_add_cross_roads(LandRegion *region)
{
    const MotorwayPlan *plan = &region->motorway;
    RoadGraph *graph = &region->graph;
    for (int i = 0; i < plan->crossing_count; i++) {
        const MotorwayCrossing *crossing = &plan->crossings[i];
        double reach = motorway_half_width(plan, crossing->along) + STUB;
        int ends[2];
        for (int side = 0; side < 2; side++) {
            ends[side] = graph_add_node(graph, cross_road_end(plan, crossing, side));
            int tip = graph_add_node(
                graph, motorway_point(plan, crossing->along, side_sign(side) * reach));
            graph_add_edge(graph, (GraphEdge){ends[side], tip, STUB_ROAD});
        }
        graph_add_edge(graph, (GraphEdge){ends[0], ends[1], CROSS_ROAD, STRUCTURE_BRIDGE});
    }
}

// ---- Building

typedef struct {
    const LandRegion *region;
    const MotorwayPlan *plan;
    Tile *tile;
    const char *name;
    Junction cross_ends[MAX_CROSSINGS][2];
    MotorwayHeights solved;
    int junctions, roads; // the next free numbers
} MotorwayBuilder;

// A junction on a carriageway.
typedef struct {
    FeatureId id;
    int station;
} MotorwayNode;

static const char *motorway_name(const LandRegion *region)
{
    int line = region->motorway.eastwards ? region->coords.z : region->coords.x;
    Random random = stream_at(region->seed, STREAM_MOTORWAY, (Vec2i){line, 0});
    g_autofree char *name = g_strdup_printf("Interstate %d", random_int(&random, 5, 99));
    return text_intern(name);
}

static Junction nearest_junction(const Tile *tile, Vec2 position)
{
    const Junction *nearest = tile->junctions;
    list_each (junction, tile->junctions)
        if (vec2_distance(junction->position, position) <
            vec2_distance(nearest->position, position))
            nearest = junction;
    return *nearest;
}

// Metres, of its highest point.
static double cross_road_height(const Tile *tile, const Junction ends[2])
{
    double top = fmax(ends[0].height, ends[1].height);
    list_each (road, tile->roads) {
        int side = feature_id_equal(road->from, ends[1].id);
        if (feature_id_equal(road->from, ends[side].id) &&
            feature_id_equal(road->to, ends[!side].id))
            list_each (height, road->heights)
                top = fmax(top, *height);
    }
    return top;
}

static Vec2 station_point(const MotorwayBuilder *builder, int station, double offset)
{
    return motorway_point(builder->plan, motorway_station_along(builder->plan, station), offset);
}

static FeatureId own_id(const MotorwayBuilder *builder, int number)
{
    return (FeatureId){builder->region->coords, number};
}

static MotorwayNode add_junction(MotorwayBuilder *builder, int side, int station, int number)
{
    Junction junction = {own_id(builder, number),
                         station_point(builder, station, side_sign(side) * CARRIAGEWAY_OFFSET),
                         builder->solved.heights[station]};
    arrput(builder->tile->junctions, junction);
    return (MotorwayNode){junction.id, station};
}

static Road begin_road(const MotorwayBuilder *builder, const RoadProfile *profile, FeatureId id,
                       FeatureId from, FeatureId to)
{
    Road road = road_with_profile(profile);
    road.id = id;
    road.from = from;
    road.to = to;
    road.name = builder->name;
    road.graded = true;
    return road;
}

// Between two junctions, the first of which has the lower station.
static void add_carriageway(MotorwayBuilder *builder, int side, FeatureId id, MotorwayNode low,
                            MotorwayNode high)
{
    MotorwayNode from = side ? high : low, to = side ? low : high;
    Road road = begin_road(builder, &CARRIAGEWAY, id, from.id, to.id);
    for (int point = 0; point <= high.station - low.station; point++) {
        int station = from.station + (side ? -point : point);
        arrput(road.points, station_point(builder, station, side_sign(side) * CARRIAGEWAY_OFFSET));
        arrput(road.heights, builder->solved.heights[station]);
        if (point == 0 || !builder->solved.is_bridge[side ? station : station - 1])
            continue;
        if (road.bridges && arrlast(road.bridges).last == point - 1)
            arrlast(road.bridges).last = point;
        else
            arrput(road.bridges, ((BridgeSpan){point - 1, point, BRIDGE_BEAM}));
    }
    arrput(builder->tile->roads, road);
}

// It leaves the carriageway at a slight angle, and meets the cross road squarely.
static void add_slip_road(MotorwayBuilder *builder, int side, MotorwayNode merge, int way,
                          const Junction *foot)
{
    bool is_exit = (way > 0) == (side == 0);
    Road road = begin_road(builder, &SLIP_ROAD, own_id(builder, builder->roads++),
                           is_exit ? merge.id : foot->id, is_exit ? foot->id : merge.id);
    for (int point = 0; point <= SLIP_STEPS; point++) {
        int step = is_exit ? point : SLIP_STEPS - point;
        double t = (double)step / SLIP_STEPS;
        double offset = lerp(CARRIAGEWAY_OFFSET, SLIP_OFFSET, t + t * t * (1 - t));
        arrput(road.points, step == SLIP_STEPS ? foot->position
                                               : station_point(builder, merge.station + way * step,
                                                               side_sign(side) * offset));
        arrput(road.heights, lerp(builder->solved.heights[merge.station], foot->height,
                                  smoothstep(MERGE_STEPS, SLIP_STEPS - 1, step)));
    }
    arrput(builder->tile->roads, road);
}

static MotorwayNode add_interchange(MotorwayBuilder *builder, int side, int crossing,
                                    MotorwayNode last)
{
    int middle = motorway_station_at(builder->plan, builder->plan->crossings[crossing].along);
    for (int way = 1; way >= -1; way -= 2) {
        MotorwayNode merge =
            add_junction(builder, side, middle - way * SLIP_STEPS, builder->junctions++);
        add_carriageway(builder, side, own_id(builder, builder->roads++), last, merge);
        add_slip_road(builder, side, merge, way, &builder->cross_ends[crossing][side]);
        last = merge;
    }
    return last;
}

// `ends` are its first and last junctions in the region.
static void add_side(MotorwayBuilder *builder, int side, const MotorwayNode ends[2])
{
    Vec2i here = builder->region->coords,
          step = {builder->plan->eastwards, !builder->plan->eastwards};
    MotorwayNode before = {{{here.x - step.x, here.z - step.z}, LEAVING + side}, 0};
    MotorwayNode after = {{{here.x + step.x, here.z + step.z}, ARRIVING + side},
                          MOTORWAY_STATIONS - 1};
    add_carriageway(builder, side, before.id, before, ends[0]);
    MotorwayNode last = ends[0];
    for (int i = 0; i < builder->plan->crossing_count; i++)
        if (builder->plan->crossings[i].has_slips)
            last = add_interchange(builder, side, i, last);
    add_carriageway(builder, side, own_id(builder, builder->roads++), last, ends[1]);
    add_carriageway(builder, side, ends[1].id, ends[1], after);
}

void motorway_build(const LandRegion *region, Tile *tile)
{
    const MotorwayPlan *plan = &region->motorway;
    if (!plan->exists)
        return;
    MotorwayBuilder builder = {region,       plan, tile, motorway_name(region), .junctions = FREE,
                               .roads = FREE};
    double cross_roads[MAX_CROSSINGS];
    for (int i = 0; i < plan->crossing_count; i++) {
        for (int side = 0; side < 2; side++)
            builder.cross_ends[i][side] =
                nearest_junction(tile, cross_road_end(plan, &plan->crossings[i], side));
        cross_roads[i] = cross_road_height(tile, builder.cross_ends[i]);
    }
    builder.solved = motorway_heights_solve(region, cross_roads);
    for (int side = 0; side < 2; side++) {
        MotorwayNode ends[2];
        ends[0] = add_junction(&builder, side, GATE_STEPS, ARRIVING + side);
        ends[1] = add_junction(&builder, side, MOTORWAY_STATIONS - 1 - GATE_STEPS, LEAVING + side);
        add_side(&builder, side, ends);
    }
    list_sort(tile->junctions, feature_compare);
}
