#include "world/streets/tarmac.h"

#include <string.h>

#include "core/list.h"
#include "world/model/road_surface.h"

// Patches that one search looks at, and that all do. They bound the time in a heap of roads.
#define MAX_HITS 256
#define MAX_WORK 200000

#define LEAST_AREA 1e-4 // square metres

void tarmac_fill(Tarmac *tarmac, const TarmacEdge *owner, StreetPoint a, StreetPoint b,
                 StreetPoint c)
{
    if (vec2_cross(vec2_sub(b.position, a.position), vec2_sub(c.position, a.position)) > LEAST_AREA)
        arrput(tarmac->patches, ((TarmacPatch){{a, b, c}, 3, owner->road, owner->anchor}));
}

void tarmac_index(Tarmac *tarmac)
{
    Aabb *boxes = NULL;
    list_each (patch, tarmac->patches) {
        Vec2 corners[4];
        for (int i = 0; i < patch->count; i++)
            corners[i] = patch->corners[i].position;
        arrput(boxes, points_bounds(corners, patch->count));
    }
    aabb_tree_free(&tarmac->tree);
    tarmac->tree = aabb_tree_new(boxes);
    arrfree(boxes);
}

void tarmac_free(Tarmac *tarmac)
{
    arrfree(tarmac->patches);
    arrfree(tarmac->edges);
    arrfree(tarmac->found);
    aabb_tree_free(&tarmac->tree);
}

bool tarmac_owns(const Tarmac *tarmac, Vec2 anchor)
{
    return aabb_owns(tarmac->area, anchor);
}

bool tarmac_is_raised(const Tarmac *tarmac, int road, StreetPoint point)
{
    const Road *whole = tarmac->roads[road].road;
    if (!whole->graded)
        return point.height > ROAD_RAISED;
    return whole->bridges && road_is_bridge(whole, road_surface_at(whole, point.position).segment);
}

bool tarmac_is_crowded(const Tarmac *tarmac)
{
    return tarmac->work > MAX_WORK;
}

static Interval part_on(const TarmacPatch *patch, Vec2 from, Vec2 to)
{
    const double slack = 1e-6; // square metres, so that no line slips between two patches
    Interval part = {0, 1};
    for (int i = 0; i < patch->count && part.enter < part.leave; i++) {
        Vec2 corner = patch->corners[i].position;
        Vec2 side = vec2_sub(patch->corners[(i + 1) % patch->count].position, corner);
        double first = vec2_cross(side, vec2_sub(from, corner)) + slack;
        double second = vec2_cross(side, vec2_sub(to, corner)) + slack;
        if (first < 0 || second < 0)
            part = interval_clip(part, first, second, 0, INFINITY);
    }
    return part;
}

static double height_above(const TarmacPatch *patch, StreetPoint point)
{
    double fraction = segment_nearest(patch->centre[0], patch->centre[1], point.position);
    return lerp(patch->corners[0].height, patch->corners[1].height, fraction) - point.height;
}

void tarmac_trace(Tarmac *tarmac, StreetPoint from, StreetPoint to, double within, TarmacHit **hits)
{
    list_clear(*hits);
    if (tarmac_is_crowded(tarmac))
        return;
    aabb_tree_query(&tarmac->tree, aabb_spanning(from.position, to.position), MAX_HITS,
                    &tarmac->found);
    tarmac->work += (int)arrlen(tarmac->found);
    list_each (index, tarmac->found) {
        TarmacHit hit = {.patch = &tarmac->patches[*index]};
        hit.part = part_on(hit.patch, from.position, to.position);
        if (hit.part.enter >= hit.part.leave)
            continue;
        StreetPoint middle = street_point_lerp(from, to, (hit.part.enter + hit.part.leave) / 2);
        if (fabs(height_above(hit.patch, middle)) > within)
            continue;
        hit.rise = fmax(height_above(hit.patch, street_point_lerp(from, to, hit.part.enter)),
                        height_above(hit.patch, street_point_lerp(from, to, hit.part.leave)));
        ptrdiff_t place = arrlen(*hits);
        while (place > 0 && (*hits)[place - 1].part.enter > hit.part.enter)
            place--;
        arrins(*hits, place, hit);
    }
}

int tarmac_precedence(const Road *road)
{
    return road->kind == ROAD_DIRT      ? 0
           : road->kind == ROAD_SERVICE ? 1
           : road->roundabout           ? 4
           : road->kind == ROAD_SLIP    ? 2
                                        : 3;
}

TarmacPiece tarmac_bare_piece(const Road *road, const StreetPoint *corners, int count)
{
    TarmacPiece piece = {.count = count, .kind = road->kind, .rank = 2 * tarmac_precedence(road)};
    memcpy(piece.corners, corners, (size_t)count * sizeof *corners);
    return piece;
}
