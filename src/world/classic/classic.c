#include "world/classic/classic.h"

#include <glib.h>

#include "core/cache.h"
#include "core/list.h"
#include "world/classic/block.h"
#include "world/classic/meadow.h"
#include "world/classic/town_planner.h"
#include "world/model/stream.h"

#define GENERATOR 1
#define PLANS_KEPT 48
#define ROADS_KEPT 96

#define TOWN_LANE 3.5 // metres wide
#define COUNTRY_LANE 4.4
#define FLY_IN_DISTANCE 122 // metres before the south gate

// A tile is a region. Its blocks are numbered as in its plan, and its meadow patches from here.
#define FIRST_PATCH (TOWN_MAX_LINES * TOWN_MAX_LINES)
#define PATCHES_ACROSS (REGION_SIDE / PATCH_SIDE)

// Metres: no less than the tallest thing in each.
#define MEADOW_MAX_HEIGHT 15
static const double MAX_HEIGHTS[] = {
    [DISTRICT_TOWERS] = 220,   [DISTRICT_SHOPS] = 60, [DISTRICT_HOUSES] = 12,
    [DISTRICT_WORKS] = 42,     [DISTRICT_PARK] = 12,  [DISTRICT_SQUARE] = 10,
    [DISTRICT_LANDMARK] = 220,
};

typedef struct {
    WorldSource source;
    Cache *plans, *roads;
} Classic;

static void drop_plan(void *plan)
{
    town_free(plan);
}

static void drop_road(void *road)
{
    country_road_free(road);
}

static const TownPlan *plan_of(Classic *classic, Vec2i region)
{
    CacheKey key = {region.x, region.z};
    TownPlan *plan = cache_find(classic->plans, key);
    return plan ? plan : cache_add(classic->plans, key, town_new(classic->source.seed, region));
}

static const CountryRoad *country_road_of(Classic *classic, Vec2i region, Direction direction)
{
    Axis axis = direction_axis(direction);
    Vec2i first = direction_sign(direction) > 0 ? region : spot_moved(region, direction, 1);
    CacheKey key = {first.x, first.z, (int)axis};
    CountryRoad *road = cache_find(classic->roads, key);
    if (road)
        return road;
    const TownPlan *from = plan_of(classic, first);
    const TownPlan *to = plan_of(classic, spot_moved(first, direction_along(axis), 1));
    return cache_add(classic->roads, key, country_road_new(from, to, axis));
}

static Vec2 junction_position(const TownPlan *plan, Vec2i lines)
{
    return from_decimetres(rect_centre(town_junction(plan, lines)));
}

static FeatureId junction_id(const TownPlan *plan, Vec2i lines)
{
    return (FeatureId){plan->region, lines.x * TOWN_MAX_LINES + lines.z};
}

// A road is named after the junction that it leaves eastwards or southwards.
static FeatureId road_id(FeatureId from, Direction way)
{
    return (FeatureId){from.tile, 2 * from.number + (way == SOUTH)};
}

static void add_street(Tile *tile, const TownPlan *plan, Vec2i lines, Direction way)
{
    Axis across = axis_across(direction_axis(way));
    int width = plan->lines[across][ON(lines, across)].width, lanes = width == AVENUE_WIDTH ? 2 : 1;
    Road road = {.id = road_id(junction_id(plan, lines), way),
                 .from = junction_id(plan, lines),
                 .to = junction_id(plan, spot_moved(lines, way, 1)),
                 .kind = width == AVENUE_WIDTH ? ROAD_AVENUE : ROAD_STREET,
                 .width = to_metres(width),
                 .lane_width = TOWN_LANE,
                 .lanes = {lanes, lanes}};
    // The cell that a junction names is to the south-east of it.
    Vec2i cells[] = {lines, spot_moved(lines, way == EAST ? NORTH : WEST, 1)};
    for (int side = 0; side < 2; side++)
        if (town_block(plan, cells[side ^ (way == SOUTH)]) != NO_BLOCK)
            road.pavements[side] = to_metres(PAVEMENT_WIDTH);
    arrput(road.points, junction_position(plan, lines));
    arrput(road.points, junction_position(plan, spot_moved(lines, way, 1)));
    arrput(tile->roads, road);
}

// The one that leaves a region eastwards or southwards.
static void add_country_road(Classic *classic, Tile *tile, Vec2i region, Direction way)
{
    const TownPlan *from = plan_of(classic, region);
    const TownPlan *to = plan_of(classic, spot_moved(region, way, 1));
    FeatureId gate = junction_id(from, town_gate(from, way));
    Road road = {.id = road_id(gate, way),
                 .from = gate,
                 .to = junction_id(to, town_gate(to, direction_turned(way, 2))),
                 .kind = ROAD_COUNTRY,
                 .width = to_metres(COUNTRY_ROAD_WIDTH),
                 .lane_width = COUNTRY_LANE,
                 .lanes = {1, 1}};
    const CountryRoad *line = country_road_of(classic, region, way);
    list_each (point, line->points)
        arrput(road.points, from_decimetres(*point));
    arrput(tile->roads, road);
}

// With the streets that leave it eastwards and southwards. Lines that cross on no street make none.
static void add_junction(Tile *tile, const TownPlan *plan, Vec2i lines)
{
    int streets = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        bool has_street = town_has_street(plan, lines, way);
        streets += has_street;
        if (has_street && direction_sign(way) > 0)
            add_street(tile, plan, lines, way);
    }
    // Signals swap phases every two blocks, which take about a phase to drive.
    Junction junction = {
        .id = junction_id(plan, lines),
        .position = junction_position(plan, lines),
        .control = town_has_signals(plan, lines) ? CONTROL_SIGNALS : CONTROL_NONE,
        .signal_offset = abs(floor_divide(lines.x - plan->centre.x, 2) +
                             floor_divide(lines.z - plan->centre.z, 2)),
    };
    if (streets > 0)
        arrput(tile->junctions, junction);
}

// Returns a new list.
static Vec2 *rect_outline(Rect rect)
{
    ConvexPolygon polygon = convex_from_aabb(rect_box(rect));
    Vec2 *outline = NULL;
    for (int i = 0; i < polygon.count; i++)
        arrput(outline, polygon.corners[i]);
    return outline;
}

// The L-shaped lawn between the path to one side of a park, the next path clockwise, and the court
// where they cross. Returns a new list.
static Vec2 *park_lawn(const Block *block, Direction side)
{
    Direction next = direction_turned(side, 1);
    Rect lot = rect_grow(block->kerb, -PAVEMENT_WIDTH);
    Vec2i centre = rect_centre(block->kerb);
    int path = PARK_PATH_WIDTH / 2, court = block_court_width(block) / 2;
    int out = abs(rect_edge(lot, side) - ON(centre, direction_axis(side)));
    int over = abs(rect_edge(lot, next) - ON(centre, direction_axis(next)));
    const int steps[][2] = {{court, path}, {out, path},   {out, over},
                            {path, over},  {path, court}, {court, court}};
    Vec2 *outline = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        arrput(outline, from_decimetres(
                            spot_moved(spot_moved(centre, side, steps[i][0]), next, steps[i][1])));
    return outline;
}

static void add_block(Tile *tile, const TownPlan *plan, int index)
{
    const Block *block = &plan->blocks[index];
    Parcel parcel = {.id = {plan->region, index},
                     .kind = PARCEL_BLOCK,
                     .outline = rect_outline(block->kerb),
                     .max_height = MAX_HEIGHTS[block->district],
                     .district = block->district,
                     .corner_radius = to_metres(KERB_RADIUS),
                     .pavement_width = to_metres(PAVEMENT_WIDTH)};
    for (Direction side = NORTH; side <= WEST; side++) {
        StreetLine line = plan->lines[direction_axis(side)][rect_edge(block->junctions, side)];
        arrput(parcel.street_widths, to_metres(line.width));
        if (block_court_width(block) > 0)
            arrput(parcel.areas, ((CoverArea){COVER_LAWN, {park_lawn(block, side)}}));
    }
    if (block->district == DISTRICT_HOUSES)
        arrput(parcel.areas,
               ((CoverArea){COVER_LAWN, {rect_outline(rect_grow(block->kerb, -PAVEMENT_WIDTH))}}));
    arrput(tile->parcels, parcel);
}

static Vec2i patch_of(FeatureId id)
{
    int index = id.number - FIRST_PATCH;
    return (Vec2i){id.tile.x * PATCHES_ACROSS + index / PATCHES_ACROSS - PATCHES_ACROSS / 2,
                   id.tile.z * PATCHES_ACROSS + index % PATCHES_ACROSS - PATCHES_ACROSS / 2};
}

static void add_field(Tile *tile, int index)
{
    Parcel field = {.id = {tile->coords, FIRST_PATCH + index},
                    .kind = PARCEL_FIELD,
                    .max_height = MEADOW_MAX_HEIGHT};
    field.outline = rect_outline(meadow_patch_bounds(patch_of(field.id)));
    arrput(tile->parcels, field);
}

static void fill_tile(WorldSource *source, Tile *tile)
{
    Classic *classic = (Classic *)source;
    const TownPlan *plan = plan_of(classic, tile->coords);
    Town town = {.id = {tile->coords},
                 .character = plan->character,
                 .bounds = rect_box(plan->bounds),
                 .centre = junction_position(plan, plan->centre)};
    g_strlcpy(town.name, plan->name, sizeof town.name);
    arrput(tile->towns, town);

    for (int x = 0; x < plan->line_count.x; x++)
        for (int z = 0; z < plan->line_count.z; z++)
            add_junction(tile, plan, (Vec2i){x, z});
    for (int i = 0; i < arrlen(plan->blocks); i++)
        add_block(tile, plan, i);
    for (int i = 0; i < PATCHES_ACROSS * PATCHES_ACROSS; i++)
        add_field(tile, i);
    for (Direction way = EAST; way <= SOUTH; way++) {
        add_country_road(classic, tile, tile->coords, way);
        add_country_road(classic, tile, spot_moved(tile->coords, way, -1), way);
    }
}

static WorldObject *make_objects(WorldSource *source, const Tile *tile, const Parcel *parcel)
{
    Classic *classic = (Classic *)source;
    Region region = {plan_of(classic, tile->coords)};
    if (parcel->kind == PARCEL_BLOCK)
        return parcel_finish(block_furnish(region.town, &region.town->blocks[parcel->id.number]));
    for (Direction way = NORTH; way <= WEST; way++)
        region.roads[way] = country_road_of(classic, tile->coords, way);
    return parcel_finish(meadow_populate(&region, patch_of(parcel->id)));
}

static void free_source(WorldSource *source)
{
    Classic *classic = (Classic *)source;
    cache_free(classic->plans);
    cache_free(classic->roads);
    g_free(classic);
}

// All three face north along the home town's main avenue, and the drive starts downtown.
static void place_starts(WorldSource *source, const TownPlan *home)
{
    Vec2 junction = junction_position(home, spot_moved(home->centre, SOUTH, 1));
    Random random = stream_at(source->seed, STREAM_START, home->region);
    source->start.position = (Vec2){TOWN_LANE / 2, junction.z + random_int(&random, 20, 50)};
    source->country_start.position =
        (Vec2){TOWN_LANE / 2, to_metres(home->bounds.min.z - COUNTRY_ROAD_STRAIGHT / 2)};
    source->fly_in_start.position = (Vec2){0, to_metres(home->bounds.max.z) + FLY_IN_DISTANCE};
}

WorldSource *classic_source_new(uint64_t seed)
{
    Classic *classic = g_new(Classic, 1);
    *classic = (Classic){.source = {.seed = seed,
                                    .land = "classic",
                                    .generator = GENERATOR,
                                    .tile_size = to_metres(REGION_SIDE),
                                    .fill_tile = fill_tile,
                                    .make_objects = make_objects,
                                    .free = free_source},
                         .plans = cache_new(PLANS_KEPT, drop_plan),
                         .roads = cache_new(ROADS_KEPT, drop_road)};
    place_starts(&classic->source, plan_of(classic, (Vec2i){0, 0}));
    return &classic->source;
}
