#include "world/classic/zoning.h"

#include <glib.h>

#include "core/list.h"
#include "world/model/stream.h"

#define VACANT (-2) // in the town, and not yet part of a block

// Districts lie in rings, bounded by remoteness.
typedef struct {
    int towers_until, shops_until;
    int works_from; // in the one quarter of town that has any
    int park_percent;
} Rings;

static const Rings RINGS[] = {
    [TOWN_CITY] = {.towers_until = 40, .shops_until = 64, .works_from = 62, .park_percent = 6},
    [TOWN_MARKET] = {.towers_until = 0, .shops_until = 56, .works_from = 85, .park_percent = 7},
    [TOWN_WORKS] = {.towers_until = 0, .shops_until = 40, .works_from = 20, .park_percent = 4},
    [TOWN_VILLAGE] = {.towers_until = 0, .shops_until = 12, .works_from = 999, .park_percent = 14},
};

#define HIGH_STREET_EXTRA 22 // shops reach this much further along the main avenues
#define SQUARE_PERCENT 6

// The chance that a block swallows the street to its neighbour.
static const int JOIN_PERCENT[] = {
    [DISTRICT_TOWERS] = 0, [DISTRICT_SHOPS] = 10, [DISTRICT_HOUSES] = 40,  [DISTRICT_WORKS] = 70,
    [DISTRICT_PARK] = 75,  [DISTRICT_SQUARE] = 0, [DISTRICT_LANDMARK] = 0,
};

typedef struct {
    TownPlan *town;
    Vec2i landmark; // a cell
    Vec2i works;    // the quarter that has them: -1 or +1 on each axis
} Zoning;

// How many cells lie between this one and the main avenue.
static int cells_from_centre(const TownPlan *town, Vec2i cell, Axis axis)
{
    int offset = ON(cell, axis) - ON(town->centre, axis);
    return offset < 0 ? -offset - 1 : offset;
}

static int side_of_centre(const TownPlan *town, Vec2i cell, Axis axis)
{
    return ON(cell, axis) < ON(town->centre, axis) ? -1 : 1;
}

static bool on_main_avenue(const TownPlan *town, Vec2i cell)
{
    return cells_from_centre(town, cell, AXIS_X) == 0 || cells_from_centre(town, cell, AXIS_Z) == 0;
}

static int remoteness(const TownPlan *town, Vec2i cell)
{
    int percent[2];
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        const StreetLine *lines = town->lines[axis];
        int middle = lines[ON(cell, axis)].position + lines[ON(cell, axis) + 1].position -
                     2 * lines[ON(town->centre, axis)].position;
        percent[axis] = 100 * abs(middle) / rect_length(town->bounds, axis);
    }
    // An octagon stands in for a circle.
    return (96 * MAX(percent[0], percent[1]) + 40 * MIN(percent[0], percent[1])) / 100;
}

static Random cell_stream(const TownPlan *town, Stream stream, Vec2i cell)
{
    return stream_at(town->seed, stream, town_junction(town, cell).min);
}

// A cell is built on only if those between it and the main avenues are, which leaves no island.
static void mark_quarter(TownPlan *town, Vec2i side)
{
    Vec2i first = {town->centre.x - (side.x < 0), town->centre.z - (side.z < 0)};
    for (int x = first.x; x >= 0 && x < town->line_count.x - 1; x += side.x) {
        for (int z = first.z; z >= 0 && z < town->line_count.z - 1; z += side.z) {
            Vec2i cell = {x, z};
            Random random = cell_stream(town, STREAM_OUTLINE, cell);
            bool built = on_main_avenue(town, cell) ||
                         (town->block_of_cell[x - side.x][z] == VACANT &&
                          town->block_of_cell[x][z - side.z] == VACANT &&
                          remoteness(town, cell) < random_int(&random, 88, 116));
            town->block_of_cell[x][z] = built ? VACANT : NO_BLOCK;
        }
    }
}

// Districts that are set by place and not by chance.
static bool find_planned_district(const Zoning *zoning, Vec2i cell, District *district)
{
    const TownPlan *town = zoning->town;
    int south_of_landmark = cell.z - zoning->landmark.z;
    bool city = town->character == TOWN_CITY;
    if (cell.x == zoning->landmark.x && south_of_landmark == 0)
        *district = DISTRICT_LANDMARK;
    else if (city && cell.x == zoning->landmark.x && south_of_landmark == 1)
        *district = DISTRICT_SQUARE; // so that towers do not hide the landmark
    else if (city && cell.x == town->centre.x - 1 && south_of_landmark >= 1 &&
             south_of_landmark <= 3)
        *district = DISTRICT_SHOPS; // so that the evening sun reaches the start
    else
        return false;
    return true;
}

static District choose_district(const Zoning *zoning, Vec2i cell, Random *random)
{
    const TownPlan *town = zoning->town;
    District planned;
    if (find_planned_district(zoning, cell, &planned))
        return planned;

    const Rings *rings = &RINGS[town->character];
    int distance = remoteness(town, cell) + random_int(random, -7, 7);
    bool high_street = on_main_avenue(town, cell);
    if (distance > 25 && random_chance(random, rings->park_percent))
        return DISTRICT_PARK;
    if (distance < rings->shops_until && !high_street && random_chance(random, SQUARE_PERCENT))
        return DISTRICT_SQUARE;
    if (distance < rings->towers_until)
        return DISTRICT_TOWERS;
    if (distance < rings->shops_until + HIGH_STREET_EXTRA && high_street)
        return DISTRICT_SHOPS;

    bool works_side = side_of_centre(town, cell, AXIS_X) == zoning->works.x;
    bool works_end = side_of_centre(town, cell, AXIS_Z) == zoning->works.z;
    if (distance >= rings->works_from && works_side && (works_end || town->character == TOWN_WORKS))
        return DISTRICT_WORKS;
    return distance < rings->shops_until ? DISTRICT_SHOPS : DISTRICT_HOUSES;
}

// Moves a block's far side out by one line, unless that would swallow an avenue or a cell
// that is spoken for.
static void try_to_widen(const Zoning *zoning, Rect *junctions, Axis axis)
{
    const TownPlan *town = zoning->town;
    District planned;
    Vec2i cell = junctions->min;
    ON(cell, axis) = ON(junctions->max, axis);
    if (town->lines[axis][ON(cell, axis)].width == AVENUE_WIDTH)
        return;
    Axis across = axis_across(axis);
    for (; ON(cell, across) < ON(junctions->max, across); ON(cell, across)++)
        if (town_block(town, cell) != VACANT || find_planned_district(zoning, cell, &planned))
            return;
    ON(junctions->max, axis)++;
}

static void add_block(const Zoning *zoning, Vec2i cell)
{
    TownPlan *town = zoning->town;
    Random random = cell_stream(town, STREAM_DISTRICT, cell);
    Block block = {
        .junctions = {cell, {cell.x + 1, cell.z + 1}},
        .district = choose_district(zoning, cell, &random),
        .remoteness = remoteness(town, cell),
    };
    if (random_chance(&random, JOIN_PERCENT[block.district])) {
        Axis axis = (Axis)random_int(&random, AXIS_X, AXIS_Z);
        try_to_widen(zoning, &block.junctions, axis);
        if (block.district == DISTRICT_PARK && town->character == TOWN_CITY)
            try_to_widen(zoning, &block.junctions, axis_across(axis));
    }
    block.kerb = (Rect){town_junction(town, block.junctions.min).max,
                        town_junction(town, block.junctions.max).min};
    for (int x = cell.x; x < block.junctions.max.x; x++)
        for (int z = cell.z; z < block.junctions.max.z; z++)
            town->block_of_cell[x][z] = (int16_t)arrlen(town->blocks);
    arrput(town->blocks, block);
}

void zoning_make_blocks(TownPlan *town, Random *random)
{
    for (int i = 0; i < 4; i++)
        mark_quarter(town, (Vec2i){i % 2 ? 1 : -1, i / 2 ? 1 : -1});

    // The landmark stands just north of the central junction, in view of the start.
    Zoning zoning = {.town = town, .landmark = spot_moved(town->centre, NORTH, 1)};
    zoning.landmark.x -= random_int(random, 0, 1);
    zoning.works.x = random_chance(random, 50) ? 1 : -1;
    zoning.works.z = random_chance(random, 50) ? 1 : -1;

    for (int x = 0; x < town->line_count.x - 1; x++)
        for (int z = 0; z < town->line_count.z - 1; z++)
            if (town->block_of_cell[x][z] == VACANT)
                add_block(&zoning, (Vec2i){x, z});
}
