#include "world/town.h"

#include <assert.h>
#include <glib.h>

#include "core/list.h"
#include "world/stream.h"
#include "world/town_name.h"
#include "world/zoning.h"

// Metres. Between them they leave over 200 m of meadow inside every side of a region.
#define HOME_REACH 600
#define MAX_SHIFT 200
#define MAX_REACH 660

typedef struct {
    int min_reach, max_reach; // metres from the centre to the edge
    int avenue_every;         // lines
} TownSize;

static const TownSize SIZES[] = {
    [TOWN_CITY] = {480, 620, 3},
    [TOWN_MARKET] = {360, 480, 3},
    [TOWN_WORKS] = {360, 500, 4},
    [TOWN_VILLAGE] = {250, 340, TOWN_MAX_LINES},
};

// Metres between lines. Blocks run longer from north to south.
static const struct {
    int min, max;
} SPACINGS[] = {[AXIS_X] = {66, 104}, [AXIS_Z] = {72, 128}};

static TownCharacter choose_character(uint64_t seed, Random *random, Vec2i region)
{
    static const TownCharacter ODDS[] = {TOWN_CITY,  TOWN_CITY,    TOWN_MARKET, TOWN_MARKET,
                                         TOWN_WORKS, TOWN_VILLAGE, TOWN_VILLAGE};
    // The four towns next to home are one of each, so that any first trip is a change of scene.
    if (abs(region.x) + abs(region.z) == 1) {
        Random home = stream_at(seed, STREAM_NEIGHBOURS, (Vec2i){{0, 0}});
        Direction way = region.z < 0 ? NORTH : region.z > 0 ? SOUTH : region.x < 0 ? WEST : EAST;
        int first = random_int(&home, 0, 3);
        int step = random_chance(&home, 50) ? 1 : 3;
        return (TownCharacter)((first + step * (int)way) % 4);
    }
    return ODDS[random_int(random, 0, G_N_ELEMENTS(ODDS) - 1)];
}

// Distances in metres from a main avenue to each further line on one side. Returns how many.
static int space_lines(Random *random, Axis axis, int reach, int distances[TOWN_MAX_LINES / 2])
{
    int count = 0;
    for (int distance = 0; distance < reach - SPACINGS[axis].max / 2;) {
        distance += random_int(random, SPACINGS[axis].min, SPACINGS[axis].max);
        assert(count < TOWN_MAX_LINES / 2 - 1);
        distances[count++] = distance;
    }
    return count;
}

static void lay_lines(Town *town, Random *random, Axis axis, int middle, int reach)
{
    int before[TOWN_MAX_LINES / 2], after[TOWN_MAX_LINES / 2];
    int first = -space_lines(random, axis, reach, before);
    int last = space_lines(random, axis, reach, after);
    StreetLine *line = town->lines[axis];
    for (int i = first; i <= last; i++) {
        int distance = i < 0 ? -before[-i - 1] : i > 0 ? after[i - 1] : 0;
        bool avenue = i % SIZES[town->character].avenue_every == 0 && i != first && i != last;
        *line++ = (StreetLine){middle + distance * METRE, avenue ? AVENUE_WIDTH : STREET_WIDTH};
    }
    town->centre.on[axis] = -first;
    town->line_count.on[axis] = last - first + 1;
    town->bounds.min.on[axis] = town->lines[axis][0].position - STREET_WIDTH / 2;
    town->bounds.max.on[axis] = line[-1].position + STREET_WIDTH / 2;
}

Town *town_new(uint64_t seed, Vec2i region)
{
    Town *town = g_new0(Town, 1);
    town->seed = seed;
    town->region = region;
    town_name(seed, region, town->name, sizeof town->name);

    bool home = region.x == 0 && region.z == 0;
    Random random = stream_at(seed, STREAM_TOWN, region);
    Random streets = stream_at(seed, STREAM_STREETS, region);
    town->character = home ? TOWN_CITY : choose_character(seed, &random, region);
    const TownSize *size = &SIZES[town->character];
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        int reach = home ? HOME_REACH : random_int(&random, size->min_reach, size->max_reach);
        int room = home ? 0 : MIN(MAX_SHIFT, MAX_REACH - reach);
        int shift = random_int(&random, -room, room);
        lay_lines(town, &streets, axis, region.on[axis] * REGION_SIDE + shift * METRE, reach);
    }
    zoning_make_blocks(town, &random);
    return town;
}

void town_free(Town *town)
{
    arrfree(town->blocks);
    g_free(town);
}

Vec2i region_at(Vec2i spot)
{
    return (Vec2i){{floor_divide(spot.x + REGION_SIDE / 2, REGION_SIDE),
                    floor_divide(spot.z + REGION_SIDE / 2, REGION_SIDE)}};
}

Vec2i town_cell_at(const Town *town, Vec2i spot)
{
    Vec2i cell = {{-1, -1}};
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++)
        for (int i = 0; i < town->line_count.on[axis]; i++)
            cell.on[axis] += town->lines[axis][i].position <= spot.on[axis];
    return cell;
}

int town_block(const Town *town, Vec2i cell)
{
    if (cell.x < 0 || cell.z < 0 || cell.x >= town->line_count.x - 1 ||
        cell.z >= town->line_count.z - 1)
        return NO_BLOCK;
    return town->block_of_cell[cell.x][cell.z];
}

Rect town_junction(const Town *town, Vec2i junction)
{
    Rect tarmac;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        StreetLine line = town->lines[axis][junction.on[axis]];
        tarmac.min.on[axis] = line.position - line.width / 2;
        tarmac.max.on[axis] = line.position + line.width / 2;
    }
    return tarmac;
}

// A street runs wherever the cells on its two sides differ. So every street is on the rim of a
// block, none is a dead end, and all are connected.
bool town_has_street(const Town *town, Vec2i junction, Direction direction)
{
    Vec2i cell = direction_sign(direction) > 0 ? junction : spot_moved(junction, direction, 1);
    Vec2i opposite = spot_moved(cell, direction_axis(direction) == AXIS_X ? NORTH : WEST, 1);
    return town_block(town, cell) != town_block(town, opposite);
}

bool town_has_signals(const Town *town, Vec2i junction)
{
    int busy_blocks = 0;
    for (int i = 0; i < 4; i++) {
        int block = town_block(town, (Vec2i){{junction.x - i % 2, junction.z - i / 2}});
        if (block == NO_BLOCK || !town_has_street(town, junction, (Direction)i))
            return false;
        busy_blocks += town->blocks[block].district == DISTRICT_TOWERS;
    }
    int avenues = (town->lines[AXIS_X][junction.x].width == AVENUE_WIDTH) +
                  (town->lines[AXIS_Z][junction.z].width == AVENUE_WIDTH);
    return avenues == 2 || (avenues == 1 && busy_blocks > 0);
}

Vec2i town_gate(const Town *town, Direction direction)
{
    Axis axis = direction_axis(direction);
    Vec2i gate = town->centre;
    gate.on[axis] = direction_sign(direction) > 0 ? town->line_count.on[axis] - 1 : 0;
    return gate;
}

// The built cells step inwards towards each corner of town, so the corners of an area decide.
bool town_covers(const Town *town, Rect area)
{
    for (int i = 0; i < 4; i++) {
        Vec2i corner = {{i % 2 ? area.min.x : area.max.x, i / 2 ? area.min.z : area.max.z}};
        if (town_block(town, town_cell_at(town, corner)) == NO_BLOCK)
            return false;
    }
    return true;
}

bool town_touches(const Town *town, Rect area)
{
    if (!rect_touches(town->bounds, area))
        return false;
    Vec2i first = town_cell_at(town, rect_grow(area, AVENUE_WIDTH).min);
    Vec2i last = town_cell_at(town, rect_grow(area, AVENUE_WIDTH).max);
    for (int x = first.x; x <= last.x; x++) {
        for (int z = first.z; z <= last.z; z++) {
            if (town_block(town, (Vec2i){{x, z}}) == NO_BLOCK)
                continue;
            Rect with_streets = {town_junction(town, (Vec2i){{x, z}}).min,
                                 town_junction(town, (Vec2i){{x + 1, z + 1}}).max};
            if (rect_touches(with_streets, area))
                return true;
        }
    }
    return false;
}
