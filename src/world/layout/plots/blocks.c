#include "world/layout/plots/blocks.h"

#include <glib.h>

#include "core/geometry/polygon.h"
#include "core/list.h"

// Where a side leaves a junction. Sides are numbered two to a road.
typedef struct {
    FeatureId junction;
    double bearing;
    int side;
} Departure;

Vec2 block_side_direction(BlockSide side)
{
    const Vec2 *end = side.reversed ? &arrlast(side.road->points) : side.road->points;
    return vec2_unit(vec2_sub(end[side.reversed ? -1 : 1], *end));
}

// It rises with the true bearing, from -1 in the west round to 3.
static double rough_bearing(Vec2 direction)
{
    double east = direction.x / (fabs(direction.x) + fabs(direction.z));
    return direction.z <= 0 ? east : 2 - east;
}

static int clockwise_by_junction(const void *first, const void *second)
{
    const Departure *a = first, *b = second;
    if (!feature_id_equal(a->junction, b->junction))
        return feature_id_compare(a->junction, b->junction);
    return a->bearing != b->bearing ? (a->bearing < b->bearing ? -1 : 1) : a->side - b->side;
}

static BlockSide side_numbered(const Road *roads, int number)
{
    return (BlockSide){&roads[number / 2], number % 2};
}

// Returns, for each side, the sharpest turn to the right at its end; or -1 if it is left out.
static int *link_sides(const Road *roads, bool (*bounds_blocks)(const Road *road))
{
    int *next = g_new(int, 2 * arrlenu(roads) + 1);
    Departure *all = NULL;
    for (int i = 0; i < 2 * arrlen(roads); i++) {
        BlockSide side = side_numbered(roads, i);
        next[i] = -1;
        if (bounds_blocks(side.road))
            arrput(all, ((Departure){side.reversed ? side.road->to : side.road->from,
                                     rough_bearing(block_side_direction(side)), i}));
    }
    list_sort(all, clockwise_by_junction);
    for (ptrdiff_t first = 0, end = 0; first < arrlen(all); first = end) {
        while (end < arrlen(all) && feature_id_equal(all[end].junction, all[first].junction))
            end++;
        for (ptrdiff_t i = first; i < end; i++)
            next[all[i].side ^ 1] = all[i > first ? i - 1 : end - 1].side;
    }
    arrfree(all);
    return next;
}

static Vec2 *ring_of(const BlockSide *sides)
{
    BlockSide *kept = NULL;
    list_each (side, sides) {
        if (arrlen(kept) > 0 && arrlast(kept).road == side->road)
            arrsetlen(kept, arrlenu(kept) - 1);
        else
            arrput(kept, *side);
    }
    ptrdiff_t first = 0, last = arrlen(kept) - 1;
    for (; first < last && kept[first].road == kept[last].road; first++)
        last--;
    Vec2 *ring = NULL;
    for (ptrdiff_t i = first; i <= last; i++) {
        road_centre_line(kept[i].road, kept[i].reversed, &ring);
        arrsetlen(ring, arrlenu(ring) - 1);
    }
    arrfree(kept);
    return ring;
}

StreetBlock *blocks_find(const Road *roads, bool (*bounds_blocks)(const Road *road))
{
    int *next = link_sides(roads, bounds_blocks);
    StreetBlock *blocks = NULL;
    for (int first = 0; first < 2 * arrlen(roads); first++) {
        StreetBlock block = {0};
        for (int side = first; next[side] >= 0;) {
            int following = next[side];
            arrput(block.sides, side_numbered(roads, side));
            next[side] = -1;
            side = following;
        }
        if (!block.sides)
            continue;
        block.ring = ring_of(block.sides);
        block.area = polygon_area(block.ring, (int)arrlen(block.ring));
        arrput(blocks, block);
    }
    g_free(next);
    return blocks;
}

void blocks_free(StreetBlock *blocks)
{
    list_each (block, blocks) {
        arrfree(block->sides);
        arrfree(block->ring);
    }
    arrfree(blocks);
}
