#include "world/classic/rows.h"

#include <glib.h>

#include "world/model/stream.h"

typedef struct {
    int min, max;
} Range;

// Metres.
typedef struct {
    Range length, depth, height;
    Range gap;     // to the next building
    Range setback; // from the pavement
    int tall_percent;
    Range tall; // the height of those that stand out, in the middle of a city
} RowStyle;

static const RowStyle STYLES[] = {
    [DISTRICT_TOWERS] = {.length = {18, 30},
                         .depth = {20, 26},
                         .height = {15, 28},
                         .gap = {0, 0},
                         .setback = {0, 0},
                         .tall_percent = 46,
                         .tall = {54, 160}},
    [DISTRICT_SHOPS] = {.length = {10, 21},
                        .depth = {13, 17},
                        .height = {10, 20},
                        .gap = {0, 0},
                        .setback = {0, 0},
                        .tall_percent = 8,
                        .tall = {30, 52}},
    [DISTRICT_HOUSES] = {.length = {9, 14},
                         .depth = {8, 10},
                         .height = {6, 10},
                         .gap = {3, 7},
                         .setback = {3, 5},
                         .tall_percent = 0,
                         .tall = {0, 0}},
    [DISTRICT_WORKS] = {.length = {20, 44},
                        .depth = {17, 28},
                        .height = {8, 14},
                        .gap = {5, 10},
                        .setback = {2, 6},
                        .tall_percent = 14,
                        .tall = {24, 36}},
};

typedef struct {
    ParcelBuilder *parcel;
    const RowStyle *style;
    int tall_scale; // percent
    Rect lot;       // the block inside its pavement
    Random random;
} Builder;

// Decimetres, in whole metres.
static int draw(Builder *builder, Range range)
{
    return random_int(&builder->random, range.min, range.max) * METRE;
}

static int draw_height(Builder *builder)
{
    const RowStyle *style = builder->style;
    int height = draw(builder, style->height);
    if (!random_chance(&builder->random, style->tall_percent))
        return height;
    // The lower of two draws makes the tallest rare.
    int first = draw(builder, style->tall);
    int second = draw(builder, style->tall);
    return MAX(height, MIN(first, second) * builder->tall_scale / 100);
}

static void add_building(Builder *builder, Rect plot, Direction facing)
{
    const RowStyle *style = builder->style;
    plot = rect_trim(plot, facing, draw(builder, style->setback));
    int room = rect_length(plot, direction_axis(facing));
    int depth = draw(builder, style->depth);
    Rect footprint = rect_strip(plot, facing, MIN(depth, room));

    WorldObject *building =
        parcel_add(builder->parcel, SOLID_BUILDING, footprint, draw_height(builder), facing);
    building->fronts = 1;
    for (Direction side = NORTH; side <= WEST; side++)
        if (rect_edge(footprint, side) == rect_edge(builder->lot, side))
            building->fronts |= 1U << (side + 4 - facing) % 4;
}

// Takes buildings from the length that is left until too little remains.
static void build_row(Builder *builder, Rect row, Direction facing)
{
    const RowStyle *style = builder->style;
    Direction start = direction_turned(facing, 3);
    int shortest = style->length.min * METRE;
    bool terraced = style->gap.max == 0;
    if (!terraced)
        row = rect_trim(rect_trim(row, start, 2 * METRE), direction_turned(start, 2), 2 * METRE);

    for (int left; (left = rect_length(row, direction_axis(start))) >= shortest;) {
        int length = draw(builder, style->length);
        if (length > left || (terraced && left - length < shortest))
            length = left;
        add_building(builder, rect_strip(row, start, length), facing);
        row = rect_trim(row, start, length + draw(builder, style->gap));
    }
}

void rows_build(ParcelBuilder *parcel, const TownPlan *town, const Block *block)
{
    Builder builder = {
        .parcel = parcel,
        .style = &STYLES[block->district],
        .tall_scale = town->character == TOWN_CITY ? 115 - MIN(block->remoteness, 50) : 60,
        .lot = rect_grow(block->kerb, -PAVEMENT_WIDTH),
        .random = stream_at(town->seed, STREAM_ROW, block->kerb.min),
    };
    int deepest = (builder.style->depth.max + builder.style->setback.max) * METRE;

    // The long sides take whole rows, and the short sides what lies between those.
    Rect open = builder.lot;
    Direction first = rect_length(open, AXIS_X) > rect_length(open, AXIS_Z) ? NORTH : EAST;
    for (int pair = 0; pair < 2; pair++) {
        Direction side = direction_turned(first, pair);
        int depth = MIN(deepest, rect_length(open, direction_axis(side)) / 2);
        for (int i = 0; i < 2; i++, side = direction_turned(side, 2)) {
            build_row(&builder, rect_strip(open, side, depth), side);
            open = rect_trim(open, side, depth);
        }
    }
}
