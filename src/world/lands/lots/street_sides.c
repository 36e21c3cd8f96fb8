#include "world/lands/lots/street_sides.h"

#include "core/geometry/polyline.h"
#include "world/lands/lots/districts.h"

#define IN_LINE 0.9   // the cosine of the sharpest turn that a row follows through a junction
#define SEAFRONT 90.0 // metres from the sea, within which a row faces it

static bool runs_on(const StreetSide *side, const StreetSide *next, BlockSide way)
{
    const Vec2 *end = &arrlast(side->line.points);
    return side->block == next->block && side->kind == next->kind && side->reach == next->reach &&
           vec2_dot(vec2_unit(vec2_sub(end[0], end[-1])), block_side_direction(way)) > IN_LINE;
}

// Adds a road's points from `first` to `last`, as they are numbered along the side.
static void add_points(StreetSide *side, BlockSide way, int first, int last)
{
    const Road *road = way.road;
    for (int i = first + (side->line.points != NULL); i <= last; i++) {
        ptrdiff_t point = way.reversed ? arrlen(road->points) - 1 - i : i;
        arrput(side->line.points, road->points[point]);
        arrput(side->line.heights, road->heights ? road->heights[point] : 0);
    }
}

static StreetSide describe(const LotBlock *block, BlockSide way, LotKind kind)
{
    return (StreetSide){.reach = occupancy_road_reach(way.road, way.reversed),
                        .road_kind = way.road->kind,
                        .kind = kind,
                        .block = block};
}

static LotKind choose_kind(const LotPlanner *planner, const LotBlock *block, BlockSide way)
{
    const Vec2 *points = way.road->points;
    Vec2 middle = polyline_point(points, polyline_length(points) / 2);
    const TownDistricts *town = districts_town_at(planner, middle);
    LotKind kind = block->use != BLOCK_OPEN ? block->kind
                   : town                   ? districts_kind_at(planner, town, middle)
                                            : LOT_OUTSKIRTS;
    Vec2 across = vec2_scale(vec2_right(vec2_unit(vec2_sub(arrlast(points), points[0]))),
                             way.reversed ? 1 : -1);
    bool prominent =
        way.road->kind == ROAD_AVENUE || planner_sees_water(planner, middle, across, SEAFRONT);
    return prominent && block->use <= BLOCK_BUILT ? planner->spec->styles[kind].on_avenues : kind;
}

// It has outskirts where it passes a town, and farms elsewhere.
static void add_country_road(const LotPlanner *planner, const LotBlock *block, BlockSide way,
                             StreetSide **sides)
{
    const Vec2 *points = way.road->points;
    int last = (int)arrlen(points) - 1;
    for (int i = 0; i < last; i++) {
        LotKind kind = districts_are_within(planner, points[way.reversed ? last - i : i], 1)
                           ? LOT_OUTSKIRTS
                           : LOT_FARMS;
        if (i == 0 || arrlast(*sides).kind != kind)
            arrput(*sides, describe(block, way, kind));
        add_points(&arrlast(*sides), way, i, i + 1);
    }
}

static void add_street(const LotPlanner *planner, const LotBlock *block, BlockSide way,
                       bool follows, StreetSide **sides)
{
    StreetSide side = describe(block, way, choose_kind(planner, block, way));
    if (!follows || !*sides || !runs_on(&arrlast(*sides), &side, way))
        arrput(*sides, side);
    add_points(&arrlast(*sides), way, 0, (int)arrlen(way.road->points) - 1);
}

static bool starts_at_corner(const BlockSide *sides, ptrdiff_t side)
{
    BlockSide back = block_side_opposite(side > 0 ? sides[side - 1] : arrlast(sides));
    return -vec2_dot(block_side_direction(back), block_side_direction(sides[side])) <= IN_LINE;
}

static void add_block(const LotPlanner *planner, const LotBlock *block, StreetSide **sides)
{
    const BlockSide *ways = block->streets->sides;
    ptrdiff_t count = arrlen(ways), first = 0;
    while (first + 1 < count && !starts_at_corner(ways, first))
        first++;
    for (ptrdiff_t i = 0; i < count; i++) {
        BlockSide way = ways[(first + i) % count];
        if (road_is_fast(way.road))
            continue;
        if (way.road->kind == ROAD_COUNTRY && block->use == BLOCK_OPEN)
            add_country_road(planner, block, way, sides);
        else
            add_street(planner, block, way,
                       i > 0 && !road_is_fast(ways[(first + i - 1) % count].road), sides);
    }
}

static void add_alley(const LotPlanner *planner, const Road *road, StreetSide **sides)
{
    const LotBlock *block = districts_block_at(
        planner, polyline_point(road->points, polyline_length(road->points) / 2));
    for (int reversed = 0; reversed < 2 && block && block->use == BLOCK_BUILT; reversed++)
        add_street(planner, block, (BlockSide){road, reversed}, false, sides);
}

static int importance(RoadKind kind)
{
    return kind == ROAD_AVENUE ? 2 : kind != ROAD_SERVICE && kind != ROAD_DIRT;
}

static int more_important_first(const void *first, const void *second)
{
    const StreetSide *a = first, *b = second;
    if (importance(a->road_kind) != importance(b->road_kind))
        return importance(b->road_kind) - importance(a->road_kind);
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return a->length != b->length ? (a->length > b->length ? -1 : 1) : a->number - b->number;
}

StreetSide *street_sides_find(const LotPlanner *planner)
{
    StreetSide *sides = NULL;
    list_each (block, planner->blocks)
        if (block->use <= BLOCK_BUILT || block->kind == LOT_CHURCH)
            add_block(planner, block, &sides);
    list_each (road, planner->tile->roads)
        if (road_is_minor(road))
            add_alley(planner, road, &sides);
    list_each (side, sides) {
        side->number = (int)(side - sides);
        side->length = polyline_length(side->line.points);
    }
    list_sort(sides, more_important_first);
    return sides;
}

void street_sides_free(StreetSide *sides)
{
    list_each (side, sides) {
        arrfree(side->line.points);
        arrfree(side->line.heights);
    }
    arrfree(sides);
}
