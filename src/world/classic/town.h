// A town's plan: its street lines, and the blocks between them. Each region holds one town.
#pragma once

#include <stdint.h>

#include "world/classic/grid.h"
#include "world/model/parcel.h"
#include "world/model/town.h"

#define REGION_SIDE (1920 * METRE) // the home region, (0, 0), is centred on the origin
#define STREET_WIDTH (9 * METRE)
#define AVENUE_WIDTH (14 * METRE)
#define PAVEMENT_WIDTH (5 * METRE)

#define TOWN_MAX_LINES 24
#define NO_BLOCK (-1)

typedef struct {
    int position, width;
} StreetLine;

typedef struct {
    Rect junctions; // the line numbers of its corners
    Rect kerb;
    District district;
    int remoteness; // 0 at the centre of town, about 100 at its edge
} Block;

// A junction is named by its two line numbers, and a cell by its north-west junction.
typedef struct {
    uint64_t seed;
    Vec2i region;
    char name[TOWN_NAME_SIZE];
    TownCharacter character;
    Rect bounds;                         // to the outer edges of its streets
    StreetLine lines[2][TOWN_MAX_LINES]; // lines[AXIS_X] are at fixed x
    Vec2i line_count;
    Vec2i centre; // the junction of the two main avenues
    Block *blocks;
    int16_t block_of_cell[TOWN_MAX_LINES][TOWN_MAX_LINES];
} TownPlan;

// The cell that holds a spot; off the plan, one that has no block.
Vec2i town_cell_at(const TownPlan *town, Vec2i spot);

// An index into `blocks`, or NO_BLOCK for meadow.
int town_block(const TownPlan *town, Vec2i cell);

// The tarmac where two lines cross.
Rect town_junction(const TownPlan *town, Vec2i junction);

bool town_has_street(const TownPlan *town, Vec2i junction, Direction direction);
bool town_has_signals(const TownPlan *town, Vec2i junction);

// The junction at which a country road leaves in that direction.
Vec2i town_gate(const TownPlan *town, Direction direction);

// Whether an area touches a block or the streets around it.
bool town_touches(const TownPlan *town, Rect area);
