#include "world/network/walls.h"

#include "core/geometry/polyline.h"
#include "core/list.h"

#define MAX_HITS 64

void walls_add(Walls *walls, const Vec2 *corners, int count)
{
    for (int i = 0; i < count; i++) {
        arrput(walls->ends, corners[i]);
        arrput(walls->ends, corners[(i + 1) % count]);
    }
}

void walls_finish(Walls *walls)
{
    Aabb *boxes = NULL;
    for (ptrdiff_t i = 0; i < arrlen(walls->ends); i += 2)
        arrput(boxes, aabb_spanning(walls->ends[i], walls->ends[i + 1]));
    walls->tree = aabb_tree_new(boxes);
    arrfree(boxes);
}

void walls_free(Walls *walls)
{
    arrfree(walls->ends);
    arrfree(walls->hits);
    aabb_tree_free(&walls->tree);
}

int walls_count(Walls *walls, Vec2 position, double reach, int limit)
{
    aabb_tree_query(&walls->tree, aabb_around(position, reach), limit, &walls->hits);
    return (int)arrlen(walls->hits);
}

double walls_distance(Walls *walls, Vec2 position, Vec2 direction, double reach)
{
    Vec2 end = vec2_add_scaled(position, direction, reach);
    aabb_tree_query(&walls->tree, aabb_spanning(position, end), MAX_HITS, &walls->hits);
    double nearest = 1, share;
    list_each (hit, walls->hits)
        if (segments_cross(position, end, walls->ends[2 * *hit], walls->ends[2 * *hit + 1], &share))
            nearest = fmin(nearest, share);
    return nearest * reach;
}
