#include "core/geometry/aabb_tree.h"

#include <glib.h>
#include <stdint.h>

#include "core/list.h"

typedef struct {
    uint64_t code;
    int item;
} Leaf;

// Puts a zero before each of the low 32 bits.
static uint64_t spread_bits(uint64_t bits)
{
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

// The position on the Z-order curve, on which near codes are mostly near on the ground.
static uint64_t morton_code(Vec2 point)
{
    uint64_t x = (uint64_t)clamp(point.x + MAX_COORDINATE, 0, 2 * MAX_COORDINATE);
    uint64_t z = (uint64_t)clamp(point.z + MAX_COORDINATE, 0, 2 * MAX_COORDINATE);
    return spread_bits(x) | spread_bits(z) << 1;
}

static int by_code(const void *first, const void *second)
{
    const Leaf *a = first, *b = second;
    return a->code == b->code ? a->item - b->item : a->code < b->code ? -1 : 1;
}

AabbTree aabb_tree_new(const Aabb *boxes)
{
    AabbTree tree = {.count = (int)arrlen(boxes), .leaves = 1};
    while (tree.leaves < tree.count)
        tree.leaves *= 2;
    size_t leaves = (size_t)tree.leaves;
    g_autofree Leaf *order = g_new0(Leaf, leaves);
    for (int i = 0; i < tree.count; i++)
        order[i] = (Leaf){.code = morton_code(aabb_centre(boxes[i])), .item = i};
    qsort(order, (size_t)tree.count, sizeof *order, by_code);

    tree.nodes = g_new0(Aabb, 2 * leaves);
    tree.items = g_new0(int, leaves);
    for (int i = 0; i < tree.leaves; i++) {
        tree.items[i] = order[i].item;
        tree.nodes[tree.leaves + i] = i < tree.count ? boxes[order[i].item] : AABB_EMPTY;
    }
    for (size_t node = leaves - 1; node > 0; node--)
        tree.nodes[node] = aabb_union(tree.nodes[2 * node], tree.nodes[2 * node + 1]);
    return tree;
}

void aabb_tree_free(AabbTree *tree)
{
    g_free(tree->nodes);
    g_free(tree->items);
    *tree = (AabbTree){0};
}

void aabb_tree_query(const AabbTree *tree, Aabb box, int limit, int **found)
{
    list_clear(*found);
    int node = 1;
    while (node > 0 && arrlen(*found) < limit) {
        if (aabb_touches(tree->nodes[node], box)) {
            if (node < tree->leaves) {
                node *= 2;
                continue;
            }
            arrput(*found, tree->items[node - tree->leaves]);
        }
        // On to the next sibling, or that of the nearest ancestor which has one.
        while (node % 2 == 1)
            node /= 2;
        node += node > 0;
    }
}
