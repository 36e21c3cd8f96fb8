#include "world/lands/terrain/drainage.h"

#include <glib.h>

#include "core/min_heap.h"

static bool is_within(const HeightGrid *grid, int point, Aabb area)
{
    Vec2 position = height_grid_position(grid, point);
    return aabb_touches(area, (Aabb){position, position});
}

// Returns a heap.
static HeapEntry *find_outlets(Drainage *drainage, const HeightGrid *grid, Aabb area)
{
    HeapEntry *heap = NULL;
    int lowest = height_grid_nearest(grid, area.min);
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        drainage->filled[point] = grid->heights[point];
        drainage->downstream[point] = drainage->upstream[point] = -1;
        if (!is_within(grid, point, area))
            continue;
        lowest = grid->heights[point] < grid->heights[lowest] ? point : lowest;
        if (grid->heights[point] < SEA_LEVEL)
            heap_push(&heap, (HeapEntry){SEA_LEVEL, point});
    }
    if (!heap)
        heap_push(&heap, (HeapEntry){grid->heights[lowest], lowest});
    list_each (outlet, heap)
        drainage->catchment[outlet->item] = 1;
    return heap;
}

Drainage *drainage_new(const HeightGrid *grid, Aabb area)
{
    Drainage *drainage = g_new0(Drainage, 1);
    HeapEntry *heap = find_outlets(drainage, grid, area);
    int *order = NULL;
    while (arrlen(heap) > 0) {
        int point = heap_pop(heap).item;
        arrput(order, point);
        int neighbours[8], count = height_grid_neighbours(point, neighbours);
        for (const int *next = neighbours; next < neighbours + count; next++) {
            if (drainage->catchment[*next] > 0 || !is_within(grid, *next, area))
                continue;
            drainage->catchment[*next] = 1;
            drainage->downstream[*next] = point;
            drainage->filled[*next] = fmaxf(grid->heights[*next], drainage->filled[point]);
            heap_push(&heap, (HeapEntry){grid->heights[*next], *next});
        }
    }
    while (arrlen(order) > 0) {
        int point = arrpop(order), below = drainage->downstream[point];
        if (below < 0)
            continue;
        drainage->catchment[below] += drainage->catchment[point];
        int rival = drainage->upstream[below];
        if (rival < 0 || drainage->catchment[point] > drainage->catchment[rival])
            drainage->upstream[below] = point;
    }
    arrfree(order);
    arrfree(heap);
    return drainage;
}
