#include "screens/studio/plan/parts.h"

#define LEAVES ((Colour){62, 122, 78, 255})
#define POST ((Colour){52, 56, 68, 255})
#define STOP_RED ((Colour){212, 44, 52, 255})
#define CROWN_RADIUS 2.2     // metres
#define LEAST_SIGN_SCALE 1.5 // points to the metre

static const Colour ROOFS[] = {
    {214, 172, 142, 255}, {226, 212, 184, 255}, {170, 182, 200, 255}, {200, 148, 130, 255}};

static const Colour LAMPS[] = {
    [LIGHT_GREEN] = {64, 230, 130, 255},
    [LIGHT_YELLOW] = {255, 208, 56, 255},
    [LIGHT_RED] = {255, 70, 66, 255},
};

static Vec2 shadow_of(const Solid *solid)
{
    return vec2_scale(PLAN_SHADOW_SLANT, fmin(0.12 * solid->height, 1.5));
}

// A hipped roof, lit from the north-west.
static void paint_roof(const Canvas *canvas, Aabb box, Colour colour)
{
    Vec2 size = aabb_size(box);
    Aabb top = aabb_grow(box, -fmin(fmin(size.x, size.z) / 2, 4));
    const Vec2 eaves[] = {box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}};
    const Vec2 ridge[] = {top.min, {top.max.x, top.min.z}, top.max, {top.min.x, top.max.z}};
    const double light[] = {1.08, 0.9, 0.82, 1.02};
    for (int side = 0; side < 4; side++) {
        int next = (side + 1) % 4;
        canvas_fill_tile(canvas, (Vec2[]){eaves[side], eaves[next], ridge[next], ridge[side]},
                         colour_scaled(colour, light[side]));
    }
    canvas_fill_tile(canvas, ridge, colour_scaled(colour, 0.97));
    for (int side = 0; side < 4; side++)
        canvas_paint_line(canvas, eaves[side], ridge[side], 1, colour_scaled(colour, 0.86));
    canvas_outline(canvas, eaves, 4, 1.25, colour_scaled(colour, 0.62));
}

// Only the two strips that show, since the rest would be painted over.
static void paint_box_shadow(const Canvas *canvas, Aabb box, Vec2 fall)
{
    Vec2 north_east = {box.max.x, box.min.z}, south_west = {box.min.x, box.max.z};
    Vec2 rim[] = {north_east, vec2_add(north_east, fall), vec2_add(box.max, fall),
                  vec2_add(south_west, fall), south_west};
    canvas_fill_fan(canvas, box.max, rim, G_N_ELEMENTS(rim), PLAN_SHADOW);
}

static void paint_tree(const Canvas *canvas, const Solid *tree)
{
    Vec2 centre = aabb_centre(tree->box), fall = shadow_of(tree);
    canvas_fill_disc(canvas, vec2_add(centre, fall), CROWN_RADIUS, PLAN_SHADOW);
    canvas_fill_disc(canvas, centre, CROWN_RADIUS, LEAVES);
    canvas_fill_disc(canvas, vec2_add_scaled(centre, PLAN_SHADOW_SLANT, -0.22 * CROWN_RADIUS),
                     0.66 * CROWN_RADIUS, colour_scaled(LEAVES, 1.18));
}

void plan_paint_solids(const Canvas *canvas, const Solid *solids)
{
    Aabb view = aabb_grow(canvas_view(canvas), 2 * CROWN_RADIUS);
    list_each (solid, solids) {
        Vec2 size = aabb_size(solid->box);
        Colour roof = ROOFS[(size_t)(solid - solids) % G_N_ELEMENTS(ROOFS)];
        if (!aabb_touches(view, solid->box))
            continue;
        if (solid->kind == SOLID_TREE) {
            paint_tree(canvas, solid);
        } else if (!solid_blocks_view(solid)) {
            canvas_fill_disc(canvas, aabb_centre(solid->box), fmax(size.x, 0.5) / 2, POST);
        } else if (fmin(size.x, size.z) * canvas->scale < UI_GRID) {
            canvas_fill_box(canvas, solid->box, roof);
        } else {
            paint_box_shadow(canvas, solid->box, shadow_of(solid));
            paint_roof(canvas, solid->box, roof);
        }
    }
}

// ---- Signs, which stay upright and legible at any zoom

ScreenRect plan_sign_area(const Canvas *canvas, const SceneSign *sign)
{
    double unit = clamp(1.1 * canvas->scale, 9, 22);
    Vec2 size =
        sign->kind == SIGN_LIGHT ? (Vec2){1.2 * unit, 3 * unit} : (Vec2){2.4 * unit, 2.4 * unit};
    Vec2 right = vec2_right(vec2_from_heading(sign->pose.heading));
    double aside = (fabs(right.x) * size.x + fabs(right.z) * size.z) / 2 + UI_GAP;
    Vec2 centre = vec2_add_scaled(sign->pose.position, right, aside / canvas->scale);
    return area_around(canvas_point(canvas, centre), size.x, size.z);
}

// Red is at the top and green at the bottom, as on the street.
static void paint_light(const Canvas *canvas, ScreenRect area, SignalLight lit)
{
    paint_panel(&canvas->painter, area_inset(area, -1, -1), area.width / 3 + 1, UI_FAINT_INK);
    paint_panel(&canvas->painter, area, area.width / 3, UI_DARK_INK);
    double radius = 0.32 * area.width / canvas->scale;
    for (int row = LIGHT_GREEN; row >= LIGHT_RED; row--) {
        SignalLight lamp = (SignalLight)row;
        vec2s at = area_centre(area);
        at.y += (float)((row - 1.0) * 0.3 * area.height);
        Vec2 centre = canvas_ground(canvas, at);
        if (lamp == lit)
            canvas_fill_disc(canvas, centre, 1.8 * radius, colour_faded(LAMPS[lamp], 0.3));
        canvas_fill_disc(canvas, centre, radius, colour_faded(LAMPS[lamp], lamp == lit ? 1 : 0.16));
    }
}

static void paint_stop(const Canvas *canvas, ScreenRect area)
{
    vec2s middle = area_centre(area);
    Vec2 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] =
            vec2_add_scaled(canvas_ground(canvas, middle), vec2_from_heading(TAU * (i + 0.5) / 8),
                            0.53 * area.width / canvas->scale);
    canvas_fill(canvas, corners, 8, STOP_RED);
    canvas_outline(canvas, corners, 8, 1.5, UI_INK);
    paint_text(&canvas->painter, middle.x, middle.y, ALIGN_CENTRE,
               (TextStyle){0.3 * area.width, true}, UI_INK, "STOP");
}

void plan_paint_signs(const Canvas *canvas, const SceneSign *signs, double time)
{
    if (canvas->scale < LEAST_SIGN_SCALE)
        return;
    Aabb view = aabb_grow(canvas_view(canvas), 10 * UI_GRID / canvas->scale);
    list_each (sign, signs) {
        if (aabb_distance(view, sign->pose.position) > 0)
            continue;
        ScreenRect area = plan_sign_area(canvas, sign);
        canvas_paint_line(canvas, sign->pose.position, canvas_ground(canvas, area_centre(area)),
                          2.5, POST);
        if (sign->kind == SIGN_LIGHT)
            paint_light(canvas, area, scene_sign_light(sign, time));
        else
            paint_stop(canvas, area);
    }
}
