#include "world/classic/meadow.h"

#include <glib.h>

#include "world/model/props.h"
#include "world/model/stream.h"

// A patch is a grid of cells, each with one thing at most.
#define CELL_SIDE (15 * METRE)
#define CELL_MARGIN (2 * METRE)

#define RUN_OFF (COUNTRY_ROAD_WIDTH / 2 + 8 * METRE) // nothing stands nearer to a centre line
#define ROADSIDE (45 * METRE)

// Chances in a thousand for a cell. Creatures gather where drivers will see them.
typedef struct {
    int bunny, robot, tree;
} Odds;

static const Odds OPEN_FIELD = {.bunny = 14, .robot = 4, .tree = 8};
static const Odds BY_THE_ROAD = {.bunny = 100, .robot = 22, .tree = 50};

// The first of its roads whose centre line comes within a distance, or NULL.
static const CountryRoad *road_near(const Region *region, Vec2i spot, int distance)
{
    for (Direction way = NORTH; way <= WEST; way++)
        if (country_road_is_near(region->roads[way], spot, distance))
            return region->roads[way];
    return NULL;
}

// Those by a road face it; the others face anywhere.
static Direction choose_facing(const CountryRoad *road, Vec2i spot, Random *random)
{
    if (!road)
        return (Direction)random_int(random, NORTH, WEST);
    Direction across = direction_along(axis_across(road->axis));
    bool ahead = country_road_is_near(road, spot_moved(spot, across, ROADSIDE / 2), ROADSIDE / 2);
    return ahead ? across : direction_turned(across, 2);
}

static void populate_cell(ParcelBuilder *parcel, const Region *region, Vec2i corner)
{
    Random random = stream_at(parcel->seed, STREAM_MEADOW, corner);
    Vec2i spot = corner;
    spot.x += random_int(&random, CELL_MARGIN, CELL_SIDE - CELL_MARGIN);
    spot.z += random_int(&random, CELL_MARGIN, CELL_SIDE - CELL_MARGIN);
    const CountryRoad *road = road_near(region, spot, ROADSIDE);
    const Odds *odds = road ? &BY_THE_ROAD : &OPEN_FIELD;

    int roll = random_int(&random, 0, 999);
    if (roll >= odds->bunny + odds->robot + odds->tree + woodland_chance(parcel->seed, spot))
        return;
    if (road_near(region, spot, RUN_OFF) ||
        town_touches(region->town, rect_around(spot, 8 * METRE)) ||
        !parcel_has_room(parcel, rect_around(spot, 4 * METRE)))
        return;

    if (roll < odds->bunny + odds->robot)
        parcel_place(parcel, roll < odds->bunny ? SOLID_BUNNY : SOLID_ROBOT, spot,
                     choose_facing(road, spot, &random));
    else
        parcel_plant_tree(parcel, spot, random_int(&random, 85, 150));
}

// Places a thing beside a road out of town, facing those who arrive, if it falls in the patch.
static void greet(ParcelBuilder *parcel, const TownPlan *town, Rect patch, Direction way,
                  SolidKind kind, Vec2i offset)
{
    Vec2i gate = rect_centre(town_junction(town, town_gate(town, way)));
    Vec2i spot = spot_moved(spot_moved(gate, way, offset.z), direction_turned(way, 3), offset.x);
    Rect inside = rect_grow(patch, -3 * METRE);
    if (!rect_touches(rect_trim(rect_trim(patch, EAST, 1), SOUTH, 1), (Rect){spot, spot}))
        return;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++)
        ON(spot, axis) = CLAMP(ON(spot, axis), ON(inside.min, axis), ON(inside.max, axis));
    parcel_place(parcel, kind, spot, way);
}

// Every gate has the town's sign. Home's south gate, where the fly-in opens, has a crowd too.
static void add_greeters(ParcelBuilder *parcel, const TownPlan *town, Rect patch)
{
    // Metres to the right of an arriving driver, and before the gate.
    static const struct {
        SolidKind kind;
        int right, before;
    } CROWD[] = {
        {SOLID_BUNNY, -8, 100}, {SOLID_BUNNY, 8, 93},   {SOLID_BUNNY, -11, 86},
        {SOLID_BUNNY, 12, 80},  {SOLID_ROBOT, -12, 72}, {SOLID_BUNNY, 8, 69},
        {SOLID_BUNNY, -8, 61},  {SOLID_ROBOT, 13, 56},  {SOLID_BUNNY, -14, 50},
        {SOLID_ROBOT, -21, 38},
    };
    for (Direction way = NORTH; way <= WEST; way++)
        greet(parcel, town, patch, way, SOLID_SIGN, (Vec2i){13 * METRE, 30 * METRE});
    if (town->region.x != 0 || town->region.z != 0)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(CROWD); i++) {
        Random random = stream_at(town->seed, STREAM_MEADOW, (Vec2i){(int)i, 1});
        int before = CROWD[i].before * METRE + random_int(&random, -METRE, METRE);
        greet(parcel, town, patch, SOUTH, CROWD[i].kind, (Vec2i){CROWD[i].right * METRE, before});
    }
}

Rect meadow_patch_bounds(Vec2i patch)
{
    return (Rect){{patch.x * PATCH_SIDE, patch.z * PATCH_SIDE},
                  {(patch.x + 1) * PATCH_SIDE, (patch.z + 1) * PATCH_SIDE}};
}

ParcelBuilder *meadow_populate(const Region *region, Vec2i patch)
{
    ParcelBuilder *parcel = parcel_new(region->town->seed);
    Rect bounds = meadow_patch_bounds(patch);
    add_greeters(parcel, region->town, bounds);
    for (int x = bounds.min.x; x < bounds.max.x; x += CELL_SIDE)
        for (int z = bounds.min.z; z < bounds.max.z; z += CELL_SIDE)
            populate_cell(parcel, region, (Vec2i){x, z});
    return parcel;
}
