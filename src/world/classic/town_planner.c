#include "world/classic/town_planner.h"

#include <assert.h>
#include <glib.h>

#include "core/list.h"
#include "world/classic/town_name.h"
#include "world/classic/zoning.h"
#include "world/model/stream.h"

// Metres. Between them they leave over 200 m of meadow inside every side of a region.
#define HOME_REACH 600
#define MAX_SHIFT 200
#define MAX_REACH 660

typedef struct {
    int min_reach, max_reach; // metres from the centre to the edge
    int avenue_every;         // lines
} TownSize;

static const TownSize SIZES[] = {
    [TOWN_CITY] = {.min_reach = 480, .max_reach = 620, .avenue_every = 3},
    [TOWN_MARKET] = {.min_reach = 360, .max_reach = 480, .avenue_every = 3},
    [TOWN_WORKS] = {.min_reach = 360, .max_reach = 500, .avenue_every = 4},
    [TOWN_VILLAGE] = {.min_reach = 250, .max_reach = 340, .avenue_every = TOWN_MAX_LINES},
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
        Random home = stream_at(seed, STREAM_NEIGHBOURS, (Vec2i){0, 0});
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

static void lay_lines(TownPlan *town, Random *random, Axis axis, int middle, int reach)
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
    ON(town->centre, axis) = -first;
    ON(town->line_count, axis) = last - first + 1;
    ON(town->bounds.min, axis) = town->lines[axis][0].position - STREET_WIDTH / 2;
    ON(town->bounds.max, axis) = line[-1].position + STREET_WIDTH / 2;
}

TownPlan *town_new(uint64_t seed, Vec2i region)
{
    TownPlan *town = g_new0(TownPlan, 1);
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
        lay_lines(town, &streets, axis, ON(region, axis) * REGION_SIDE + shift * METRE, reach);
    }
    zoning_make_blocks(town, &random);
    return town;
}

void town_free(TownPlan *town)
{
    arrfree(town->blocks);
    g_free(town);
}
