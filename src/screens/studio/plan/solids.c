#include "screens/studio/plan/solids.h"

#include "accident/scene/building_edit.h"
#include "core/list.h"
#include "screens/studio/plan/palette.h"
#include "ui/canvas/paint.h"

#define LEAVES ((Colour){62, 122, 78, 255})
#define CONCRETE ((Colour){204, 200, 190, 255})
#define CROWN_RADIUS 2.2 // metres

static const Colour ROOFS[] = {
    {214, 172, 142, 255}, {226, 212, 184, 255}, {170, 182, 200, 255}, {200, 148, 130, 255}};

static Vec2 shadow_offset(const Solid *solid)
{
    return vec2_scale(PLAN_SHADOW_DIRECTION, fmin(0.12 * solid->height, 1.5));
}

// A hipped roof on a rectangle, lit from the north-west.
static void paint_roof(const Canvas *canvas, const Vec2 eaves[4], Colour colour)
{
    static const double SHADES[] = {1.08, 0.9, 0.82, 1.02}; // facing north, east, south and west
    double inset =
        fmin(fmin(vec2_distance(eaves[0], eaves[1]), vec2_distance(eaves[1], eaves[2])) / 2, 4);
    Vec2 ridge[4];
    double light[4];
    for (int side = 0; side < 4; side++) {
        Vec2 out = polygon_normal(eaves, 4, side);
        ridge[side] = vec2_add_scaled(
            eaves[side], vec2_add(out, polygon_normal(eaves, 4, (side + 3) % 4)), -inset);
        light[side] =
            out.z * out.z * SHADES[out.z < 0 ? 0 : 2] + out.x * out.x * SHADES[out.x > 0 ? 1 : 3];
    }
    for (int side = 0; side < 4; side++) {
        int next = (side + 1) % 4;
        canvas_fill_quad(canvas, (Vec2[]){eaves[side], eaves[next], ridge[next], ridge[side]},
                         colour_scaled(colour, light[side]));
    }
    canvas_fill_quad(canvas, ridge, colour_scaled(colour, 0.97));
    for (int side = 0; side < 4; side++)
        canvas_paint_line(canvas, eaves[side], ridge[side], 1, colour_scaled(colour, 0.86));
    canvas_outline(canvas, eaves, 4, 1.25, colour_scaled(colour, 0.62));
}

// Only the two strips beside the roof, which would cover the rest.
static void paint_box_shadow(const Canvas *canvas, Aabb box, Vec2 shadow)
{
    Vec2 north_east = {box.max.x, box.min.z}, south_west = {box.min.x, box.max.z};
    Vec2 rim[] = {north_east, vec2_add(north_east, shadow), vec2_add(box.max, shadow),
                  vec2_add(south_west, shadow), south_west};
    canvas_fill_fan(canvas, box.max, rim, G_N_ELEMENTS(rim), PLAN_SHADOW);
}

static void paint_outline_shadow(const Canvas *canvas, const Solid *solid)
{
    Solid shadow = solid_moved(*solid, shadow_offset(solid));
    canvas_fill_hard(canvas, shadow.footprint.corners, shadow.footprint.count, PLAN_SHADOW);
}

// Whether a point is in any of the pieces of the building that a solid is a piece of.
static bool is_in_building(const Solid *solids, const Solid *piece, Vec2 point)
{
    piece = &solids[building_first_piece(solids, (int)(piece - solids))];
    do {
        if (polygon_contains(piece->footprint.corners, piece->footprint.count, point))
            return true;
    } while (++piece < solids + arrlen(solids) && piece->kind == SOLID_BUILDING_PART);
    return false;
}

// One piece of it. Edges that are only cuts between pieces are not drawn.
static void paint_flat_roof(const Canvas *canvas, const Solid *solids, const Solid *piece,
                            Colour colour)
{
    const double probe = 0.05; // metres outside an edge
    const Vec2 *corners = piece->footprint.corners;
    int count = piece->footprint.count;
    if (piece->kind == SOLID_PARAPET || piece->kind == SOLID_PIER)
        colour = CONCRETE;
    canvas_fill_hard(canvas, corners, count, colour);
    for (int i = 0; i < count; i++) {
        Vec2 from = corners[i], to = corners[(i + 1) % count];
        Vec2 outside =
            vec2_add_scaled(vec2_lerp(from, to, 0.5), polygon_normal(corners, count, i), probe);
        if (!is_in_building(solids, piece, outside))
            canvas_paint_line(canvas, from, to, 1.25, colour_scaled(colour, 0.62));
    }
}

// Whether it is a whole building, and its outline a rectangle.
static bool is_turned_box(const Solid *solids, const Solid *solid)
{
    const double tolerance = 0.01; // metres
    const Vec2 *corners = solid->footprint.corners;
    return solid->kind == SOLID_BUILDING && solid->footprint.count == 4 &&
           building_piece_count(solids, (int)(solid - solids)) == 1 &&
           vec2_within(vec2_add(corners[0], corners[2]), vec2_add(corners[1], corners[3]),
                       tolerance) &&
           fabs(vec2_distance(corners[0], corners[2]) - vec2_distance(corners[1], corners[3])) <
               tolerance;
}

static void paint_tree(const Canvas *canvas, const Solid *tree)
{
    Vec2 centre = aabb_centre(tree->box), shadow = shadow_offset(tree);
    canvas_fill_disc(canvas, vec2_add(centre, shadow), CROWN_RADIUS, PLAN_SHADOW);
    canvas_fill_disc(canvas, centre, CROWN_RADIUS, LEAVES);
    canvas_fill_disc(canvas, vec2_add_scaled(centre, PLAN_SHADOW_DIRECTION, -0.22 * CROWN_RADIUS),
                     0.66 * CROWN_RADIUS, colour_scaled(LEAVES, 1.18));
}

void plan_paint_solids(const Canvas *canvas, const Solid *solids)
{
    Aabb view = aabb_grow(canvas_view(canvas), 2 * CROWN_RADIUS);
    list_each (solid, solids)
        if (!solid_is_box(solid) && solid_blocks_view(solid) && aabb_touches(view, solid->box))
            paint_outline_shadow(canvas, solid);
    size_t buildings = 0;
    list_each (solid, solids) {
        Vec2 size = aabb_size(solid->box);
        buildings += solid->kind != SOLID_BUILDING_PART;
        Colour roof = ROOFS[(buildings - 1) % G_N_ELEMENTS(ROOFS)];
        if (!aabb_touches(view, solid->box))
            continue;
        if (solid->kind == SOLID_TREE) {
            paint_tree(canvas, solid);
        } else if (!solid_blocks_view(solid)) {
            canvas_fill_disc(canvas, aabb_centre(solid->box), fmax(size.x, 0.5) / 2, POST);
        } else if (is_turned_box(solids, solid)) {
            paint_roof(canvas, solid->footprint.corners, roof);
        } else if (!solid_is_box(solid)) {
            paint_flat_roof(canvas, solids, solid, roof);
        } else if (fmin(size.x, size.z) * canvas->scale < UI_GRID) {
            canvas_fill_box(canvas, solid->box, roof);
        } else {
            paint_box_shadow(canvas, solid->box, shadow_offset(solid));
            paint_roof(canvas, convex_from_aabb(solid->box).corners, roof);
        }
    }
}
