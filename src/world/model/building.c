#include "world/model/building.h"

#include <glib.h>

#include "core/geometry/polygon_set.h"
#include "core/list.h"

#define IN_LINE 1e-9 // square metres: a corner that bends inwards by less is straight

BuildingPlan *building_plan_copy(const BuildingPlan *plan)
{
    BuildingPlan *copy = g_memdup2(plan, sizeof *plan);
    copy->parts = NULL;
    copy->shops = NULL;
    list_each (part, plan->parts)
        arrput(copy->parts, ((BuildingPart){holed_polygon_copy(&part->footprint), part->base}));
    list_each (shop, plan->shops)
        arrput(copy->shops, *shop);
    return copy;
}

void building_plan_free(BuildingPlan *plan)
{
    if (!plan)
        return;
    list_each (part, plan->parts)
        holed_polygon_free(&part->footprint);
    arrfree(plan->parts);
    arrfree(plan->shops);
    g_free(plan);
}

static bool is_convex(const ConvexPolygon *polygon)
{
    for (int i = 0; i < polygon->count; i++) {
        Vec2 a = polygon->corners[i], b = polygon->corners[(i + 1) % polygon->count];
        Vec2 c = polygon->corners[(i + 2) % polygon->count];
        if (vec2_cross(vec2_sub(b, a), vec2_sub(c, b)) < -IN_LINE)
            return false;
    }
    return true;
}

// Adds a piece to another, if they share an edge and would be convex together.
static bool absorb(ConvexPolygon *piece, const ConvexPolygon *other)
{
    for (int i = 0; i < piece->count && piece->count + other->count - 2 <= CONVEX_MAX_CORNERS;
         i++) {
        for (int j = 0; j < other->count; j++) {
            if (!vec2_equal(piece->corners[i], other->corners[(j + 1) % other->count]) ||
                !vec2_equal(piece->corners[(i + 1) % piece->count], other->corners[j]))
                continue;
            ConvexPolygon both = {0};
            for (int k = 1; k < piece->count; k++)
                both.corners[both.count++] = piece->corners[(i + k) % piece->count];
            for (int k = 1; k < other->count; k++)
                both.corners[both.count++] = other->corners[(j + k) % other->count];
            if (!is_convex(&both))
                return false;
            *piece = both;
            return true;
        }
    }
    return false;
}

// Returns a list. By Hertel and Mehlhorn's method: triangles, joined while they stay convex.
static ConvexPolygon *convex_pieces(const HoledPolygon *polygon)
{
    Vec2 *corners = NULL;
    holed_polygon_triangulate(polygon, &corners);
    ConvexPolygon *pieces = NULL;
    for (ptrdiff_t i = 0; i + 2 < arrlen(corners); i += 3)
        arrput(pieces, ((ConvexPolygon){{corners[i], corners[i + 1], corners[i + 2]}, 3}));
    arrfree(corners);
    for (ptrdiff_t i = 0; i < arrlen(pieces); i++) {
        for (ptrdiff_t other = i + 1; other < arrlen(pieces); other++) {
            if (absorb(&pieces[i], &pieces[other])) {
                arrdelswap(pieces, other);
                other = i;
            }
        }
    }
    return pieces;
}

void building_plan_solids(const BuildingPlan *plan, const Solid *whole, Solid **list)
{
    SolidKind kind = SOLID_BUILDING;
    list_each (part, plan->parts) {
        ConvexPolygon *pieces = convex_pieces(&part->footprint);
        double rise = part->base > 0 ? plan->plinth + part->base : 0;
        list_each (piece, pieces) {
            arrput(*list, ((Solid){.box = points_bounds(piece->corners, piece->count),
                                   .height = whole->height - rise,
                                   .kind = kind,
                                   .base = whole->base + rise,
                                   .footprint = *piece}));
            kind = SOLID_BUILDING_PART;
        }
        arrfree(pieces);
    }
}
