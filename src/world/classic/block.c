#include "world/classic/block.h"

#include <glib.h>

#include "world/classic/rows.h"
#include "world/model/stream.h"

#define LAMP_SPACING (30 * METRE)
#define CLEAR_CORNER (15 * METRE) // so that cutting a corner is forgiven
#define SIGNAL_FROM_CORNER (9 * METRE)
#define POST_FROM_KERB 9
#define PARK_COURT (26 * METRE)
#define LANDMARK_COURT (32 * METRE)
#define TREE_FROM_KERB 14

static const int GROVE_FIFTHS[] = {0, 1, 4, 5};

static const struct {
    int half_side, height;
} LANDMARKS[] = {
    [TOWN_CITY] = {.half_side = 9 * METRE, .height = 210 * METRE},
    [TOWN_MARKET] = {.half_side = 6 * METRE, .height = 64 * METRE},
    [TOWN_WORKS] = {.half_side = 7 * METRE, .height = 72 * METRE},
    [TOWN_VILLAGE] = {.half_side = 5 * METRE, .height = 40 * METRE},
};

// A spot on the pavement of one side, measured back from the corner that its traffic drives to.
static Vec2i pavement_spot(const Block *block, Direction side, int from_corner, int from_kerb)
{
    Direction traffic = direction_turned(side, 1);
    Vec2i corner;
    ON(corner, direction_axis(side)) = rect_edge(block->kerb, side);
    ON(corner, direction_axis(traffic)) = rect_edge(block->kerb, traffic);
    return spot_moved(spot_moved(corner, traffic, -from_corner), side, -from_kerb);
}

static void furnish_pavement(ParcelBuilder *parcel, const TownPlan *town, const Block *block,
                             Direction side)
{
    Direction traffic = direction_turned(side, 1);
    Vec2i junction;
    ON(junction, direction_axis(side)) = rect_edge(block->junctions, side);
    ON(junction, direction_axis(traffic)) = rect_edge(block->junctions, traffic);
    if (town_has_signals(town, junction))
        parcel_place(parcel, SOLID_SIGNAL,
                     pavement_spot(block, side, SIGNAL_FROM_CORNER, POST_FROM_KERB), traffic);

    Axis across = direction_axis(side);
    bool avenue = town->lines[across][ON(junction, across)].width == AVENUE_WIDTH;
    bool leafy =
        block->district == DISTRICT_HOUSES || (avenue && block->district != DISTRICT_WORKS);
    int length = rect_length(block->kerb, direction_axis(traffic)) - 2 * CLEAR_CORNER;
    int halves = 2 * MAX(1, (length + LAMP_SPACING / 2) / LAMP_SPACING);
    for (int i = 0; i <= halves; i++) {
        int along = CLEAR_CORNER + length * i / halves;
        if (2 * i == halves && block_court_width(block) > 0)
            continue; // a path comes out here
        if (i % 2 == 0)
            parcel_place(parcel, SOLID_LAMP, pavement_spot(block, side, along, POST_FROM_KERB),
                         side);
        else if (leafy)
            parcel_plant_tree(parcel, pavement_spot(block, side, along, TREE_FROM_KERB), 75);
    }
}

// Whether a spot on the block is grass.
static bool has_lawn_at(const Block *block, Vec2i spot)
{
    if (!rect_touches(rect_grow(block->kerb, -PAVEMENT_WIDTH), (Rect){spot, spot}))
        return false;
    if (block_court_width(block) == 0)
        return block->district == DISTRICT_HOUSES;
    Vec2i centre = rect_centre(block->kerb);
    int x = abs(spot.x - centre.x), z = abs(spot.z - centre.z);
    return MIN(x, z) > PARK_PATH_WIDTH / 2 && MAX(x, z) > block_court_width(block) / 2;
}

// Tries once for each `square_metres` of the lot, and takes the spots that are free.
static void scatter(ParcelBuilder *parcel, const Block *block, Random *random, SolidKind kind,
                    int square_metres)
{
    Rect lot = rect_grow(block->kerb, -PAVEMENT_WIDTH - (kind == SOLID_CONTAINER ? 3 : 2) * METRE);
    int area = rect_length(lot, AXIS_X) * rect_length(lot, AXIS_Z) / (METRE * METRE);
    for (int tries = area / square_metres; tries > 0; tries--) {
        Vec2i spot;
        spot.x = random_int(random, lot.min.x, lot.max.x);
        spot.z = random_int(random, lot.min.z, lot.max.z);
        Rect elbow_room = rect_around(spot, 4 * METRE);
        bool on_path = block->district == DISTRICT_PARK && !has_lawn_at(block, spot);
        if (on_path || !parcel_has_room(parcel, elbow_room))
            continue;
        if (kind == SOLID_TREE)
            parcel_plant_tree(parcel, spot, random_int(random, 70, 115));
        else
            parcel_place(parcel, kind, spot, (Direction)random_int(random, NORTH, WEST));
    }
}

// Two benches on each side, facing the middle, with room to drive between them, and a lamp at
// each corner.
static void add_seating(ParcelBuilder *parcel, Vec2i centre, int distance)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        for (int turn = 1; turn <= 3; turn += 2) {
            Vec2i spot = spot_moved(centre, side, distance);
            spot = spot_moved(spot, direction_turned(side, turn), 6 * METRE);
            parcel_place(parcel, SOLID_BENCH, spot, direction_turned(side, 2));
        }
        Vec2i corner =
            spot_moved(spot_moved(centre, side, distance), direction_turned(side, 1), distance);
        parcel_place(parcel, SOLID_LAMP, corner, direction_turned(side, 2));
    }
}

static void lay_out_square(ParcelBuilder *parcel, const Block *block)
{
    Rect grove = rect_grow(block->kerb, -11 * METRE);
    add_seating(parcel, rect_centre(grove), 13 * METRE);
    // Four trees a side, which leaves the middle of each open.
    for (int x = 0; x < 4; x++)
        for (int z = 0; z < 4; z++)
            if (x % 3 == 0 || z % 3 == 0)
                parcel_plant_tree(
                    parcel,
                    (Vec2i){grove.min.x + rect_length(grove, AXIS_X) * GROVE_FIFTHS[x] / 5,
                            grove.min.z + rect_length(grove, AXIS_Z) * GROVE_FIFTHS[z] / 5},
                    90);
}

ParcelBuilder *block_furnish(const TownPlan *town, const Block *block)
{
    ParcelBuilder *parcel = parcel_new(town->seed);
    Random random = stream_at(town->seed, STREAM_GARDEN, block->kerb.min);
    Vec2i centre = rect_centre(block->kerb);
    switch (block->district) {
    case DISTRICT_TOWERS:
        rows_build(parcel, town, block);
        break;
    case DISTRICT_WORKS:
        rows_build(parcel, town, block);
        scatter(parcel, block, &random, SOLID_CONTAINER, 170);
        break;
    case DISTRICT_SHOPS:
    case DISTRICT_HOUSES:
        rows_build(parcel, town, block);
        scatter(parcel, block, &random, SOLID_TREE, 320);
        break;
    case DISTRICT_PARK:
        parcel_place(parcel, SOLID_FOUNTAIN, centre, NORTH);
        add_seating(parcel, centre, PARK_COURT / 2 - METRE);
        scatter(parcel, block, &random, SOLID_BUNNY, 1300);
        scatter(parcel, block, &random, SOLID_TREE, 220);
        break;
    case DISTRICT_SQUARE:
        parcel_place(parcel, random_chance(&random, 50) ? SOLID_FOUNTAIN : SOLID_ROBOT, centre,
                     SOUTH);
        lay_out_square(parcel, block);
        break;
    case DISTRICT_LANDMARK:
        parcel_add(parcel, SOLID_BUILDING,
                   rect_around(centre, LANDMARKS[town->character].half_side),
                   LANDMARKS[town->character].height, SOUTH);
        lay_out_square(parcel, block);
        break;
    }
    for (Direction side = NORTH; side <= WEST; side++)
        furnish_pavement(parcel, town, block, side);
    return parcel;
}

int block_court_width(const Block *block)
{
    return block->district == DISTRICT_PARK       ? PARK_COURT
           : block->district == DISTRICT_LANDMARK ? LANDMARK_COURT
                                                  : 0;
}
