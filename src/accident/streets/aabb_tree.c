#include "accident/streets/aabb_tree.h"

#include <glib.h>
#include <stdint.h>

#include "core/list.h"

#define NOWHERE ((Aabb){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

typedef struct {
    uint64_t place;
    int item;
} Leaf;

// Along the Z-order curve, on which neighbours in number are mostly neighbours on the ground.
static uint64_t place_of(Vec2 point)
{
    uint64_t x = (uint64_t)clamp(point.x + MAX_COORDINATE, 0, 2 * MAX_COORDINATE);
    uint64_t z = (uint64_t)clamp(point.z + MAX_COORDINATE, 0, 2 * MAX_COORDINATE);
    uint64_t place = 0;
    for (int bit = 0; (x | z) >> bit; bit++)
        place |= ((x >> bit & 1) | (z >> bit & 1) << 1) << 2 * bit;
    return place;
}

static int by_place(const void *first, const void *second)
{
    const Leaf *a = first, *b = second;
    return a->place == b->place ? a->item - b->item : a->place < b->place ? -1 : 1;
}

BoxTree box_tree_new(const Aabb *boxes)
{
    BoxTree tree = {.count = (int)arrlen(boxes), .leaves = 1};
    while (tree.leaves < tree.count)
        tree.leaves *= 2;
    size_t leaves = (size_t)tree.leaves;
    g_autofree Leaf *order = g_new0(Leaf, leaves);
    for (int i = 0; i < tree.count; i++)
        order[i] = (Leaf){place_of(aabb_centre(boxes[i])), i};
    qsort(order, (size_t)tree.count, sizeof *order, by_place);

    tree.nodes = g_new0(Aabb, 2 * leaves);
    tree.items = g_new0(int, leaves);
    for (int i = 0; i < tree.leaves; i++) {
        tree.items[i] = order[i].item;
        tree.nodes[tree.leaves + i] = i < tree.count ? boxes[order[i].item] : NOWHERE;
    }
    for (size_t node = leaves - 1; node > 0; node--)
        tree.nodes[node] = aabb_union(tree.nodes[2 * node], tree.nodes[2 * node + 1]);
    return tree;
}

void box_tree_free(BoxTree *tree)
{
    g_free(tree->nodes);
    g_free(tree->items);
    *tree = (BoxTree){0};
}

void box_tree_find(const BoxTree *tree, Aabb box, int most, int **found)
{
    list_clear(*found);
    int node = 1;
    while (node > 0 && arrlen(*found) < most) {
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
