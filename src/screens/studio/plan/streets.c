#include "screens/studio/plan/streets.h"

#include "core/list.h"
#include "screens/studio/plan/palette.h"
#include "ui/canvas/paint.h"

#define KERB ((Colour){236, 234, 226, 255})
#define KERB_WIDTH 0.22 // metres

// Points to the metre below which each is too fine to be worth its triangles.
static const struct {
    double pavements, corners, kerbs, paint;
} MIN_SCALE = {.pavements = 0.8, .corners = 1.2, .kerbs = 4, .paint = 2};

// Only many roads piled on one spot reach these limits. The excess is not painted.
static const struct {
    double overdraw; // area of tarmac and pavement, as a multiple of the view's
    int corners, stripes;
} BUDGET = {.overdraw = 8, .corners = 3000, .stripes = 12000};

// The roads and corners that are in view, in lists that borrow their samples.
static StreetLayout layout_in_view(const Canvas *canvas, const StreetLayout *layout)
{
    StreetLayout shown = {0};
    Aabb view = canvas_view(canvas);
    Vec2 size = aabb_size(view);
    double covered = 0;
    list_each (road, layout->roads) {
        if (!aabb_touches(view, road->bounds) || covered > BUDGET.overdraw * size.x * size.z)
            continue;
        arrput(shown.roads, *road);
        double width = road->width + 2 * SCENE_PAVEMENT_WIDTH;
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            Aabb chord = aabb_spanning(from[0].position, from[1].position);
            if (aabb_touches(aabb_grow(view, width / 2), chord))
                covered += fmin(width, size.z) * vec2_distance(aabb_nearest(view, chord.min),
                                                               aabb_nearest(view, chord.max));
        }
    }
    if (canvas->scale >= MIN_SCALE.corners)
        list_each (corner, layout->corners)
            if (aabb_touches(view, corner->bounds) && arrlen(shown.corners) < BUDGET.corners)
                arrput(shown.corners, *corner);
    return shown;
}

// A band along every road. Its middle is `side` half widths and then `beyond` metres out
// from the centre line; with a side of 0 it is the road's own width.
static void paint_bands(const Canvas *canvas, const StreetLayout *layout, int side, double beyond,
                        Colour colour)
{
    StripPoint *strip = NULL;
    list_each (road, layout->roads) {
        list_clear(strip);
        // A band beside the road reaches under its edge, so that no ground shows between them.
        double underlap = fmin(1 / canvas->scale, road->width / 2);
        double offset = side * (road->width + beyond - underlap) / 2;
        list_each (sample, road->samples) {
            StripPoint strip_point = {.position =
                                          vec2_add_scaled(sample->position, sample->right, offset),
                                      .width = side ? beyond + underlap : road->width,
                                      .colour = colour};
            arrput(strip, strip_point);
        }
        canvas_paint_strip(canvas, strip, (int)arrlen(strip), false, 0);
    }
    arrfree(strip);
}

// Corners out to `beyond` metres behind the kerb.
static void paint_corners(const Canvas *canvas, const StreetLayout *layout, double beyond,
                          Colour colour)
{
    list_each (corner, layout->corners) {
        Vec2 rim[KERB_POINTS];
        for (int i = 0; i < KERB_POINTS; i++)
            rim[i] = vec2_lerp(corner->kerb[i], corner->back[i], beyond / SCENE_PAVEMENT_WIDTH);
        canvas_fill_fan(canvas, corner->hub, rim, KERB_POINTS, colour);
    }
}

// What lies along both sides of the tarmac, `width` metres wide.
static void paint_borders(const Canvas *canvas, const StreetLayout *layout, double width,
                          Colour colour)
{
    for (int side = -1; side <= 1; side += 2)
        paint_bands(canvas, layout, side, width, colour);
    paint_corners(canvas, layout, width, colour);
}

static void paint_stripe(const Canvas *canvas, const Stripe *stripe, double opacity)
{
    double width = stripe->width * canvas->scale, pixels = width * canvas->painter.scale;
    Colour colour =
        colour_faded(stripe->kind == STRIPE_CENTRE ? YELLOW_PAINT : WHITE_PAINT,
                     opacity * fmin(1, pixels) * (stripe->kind == STRIPE_ZEBRA ? 0.8 : 1));
    // A line's ends are not antialiased, which suits stripes that join and is invisible in thin
    // ones.
    if (stripe->kind < STRIPE_ZEBRA || pixels < 3) {
        canvas_paint_line(canvas, stripe->from, stripe->to, width, colour);
        return;
    }
    Vec2 half =
        vec2_scale(vec2_right(vec2_unit(vec2_sub(stripe->to, stripe->from))), stripe->width / 2);
    Vec2 corners[] = {vec2_sub(stripe->from, half), vec2_sub(stripe->to, half),
                      vec2_add(stripe->to, half), vec2_add(stripe->from, half)};
    canvas_fill(canvas, corners, 4, colour);
}

static void paint_stripes(const Canvas *canvas, const Stripe *stripes)
{
    double opacity = smoothstep(MIN_SCALE.paint, 1.5 * MIN_SCALE.paint, canvas->scale);
    Aabb view = aabb_grow(canvas_view(canvas), 1);
    for (int i = 0, painted = 0; i < arrlen(stripes) && painted < BUDGET.stripes && opacity > 0;
         i++) {
        if (aabb_touches(view, aabb_spanning(stripes[i].from, stripes[i].to))) {
            paint_stripe(canvas, &stripes[i], opacity);
            painted++;
        }
    }
}

static void paint_patches(const Canvas *canvas, const GroundPatch *patches)
{
    Aabb view = canvas_view(canvas);
    list_each (patch, patches)
        if (aabb_touches(view, patch_bounds(patch)))
            canvas_fill_hard(canvas, patch->outline.corners, patch->outline.count,
                             PATCH_COLOURS[patch->kind]);
}

void plan_paint_streets(const Canvas *canvas, const StreetLayout *layout)
{
    StreetLayout shown = layout_in_view(canvas, layout);
    paint_patches(canvas, layout->patches);
    if (canvas->scale >= MIN_SCALE.pavements)
        paint_borders(canvas, &shown, SCENE_PAVEMENT_WIDTH, PAVEMENT);
    if (canvas->scale >= MIN_SCALE.kerbs)
        paint_borders(canvas, &shown, KERB_WIDTH, KERB);
    paint_bands(canvas, &shown, 0, 0, TARMAC);
    paint_corners(canvas, &shown, 0, TARMAC);
    paint_stripes(canvas, layout->stripes);
    arrfree(shown.roads);
    arrfree(shown.corners);
}

// ---- Buildings and trees

#define LEAVES ((Colour){62, 122, 78, 255})
#define POST ((Colour){52, 56, 68, 255})
#define CONCRETE ((Colour){204, 200, 190, 255})
#define STOP_RED ((Colour){212, 44, 52, 255})
#define CROWN_RADIUS 2.2   // metres
#define MIN_SIGN_SCALE 1.5 // points to the metre

static const Colour ROOFS[] = {
    {214, 172, 142, 255}, {226, 212, 184, 255}, {170, 182, 200, 255}, {200, 148, 130, 255}};

static const Colour LAMPS[] = {
    [LIGHT_GREEN] = {64, 230, 130, 255},
    [LIGHT_YELLOW] = {255, 208, 56, 255},
    [LIGHT_RED] = {255, 70, 66, 255},
};

static Vec2 shadow_offset(const Solid *solid)
{
    return vec2_scale(PLAN_SHADOW_DIRECTION, fmin(0.12 * solid->height, 1.5));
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
    while (piece > solids && piece->kind == SOLID_BUILDING_PART)
        piece--;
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
        } else if (!solid_is_box(solid)) {
            paint_flat_roof(canvas, solids, solid, roof);
        } else if (fmin(size.x, size.z) * canvas->scale < UI_GRID) {
            canvas_fill_box(canvas, solid->box, roof);
        } else {
            paint_box_shadow(canvas, solid->box, shadow_offset(solid));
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
    Vec2 centre = vec2_add_scaled(sign->pose.position, right,
                                  (sign->on_left ? -aside : aside) / canvas->scale);
    return area_around(canvas_point(canvas, centre), size.x, size.z);
}

// Red is at the top and green at the bottom, as on the street.
static void paint_traffic_light(const Canvas *canvas, ScreenRect area, SignalLight lit)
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

static void paint_stop_sign(const Canvas *canvas, ScreenRect area)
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
               (TextStyle){.size = 0.3 * area.width, .bold = true}, UI_INK, "STOP");
}

void plan_paint_signs(const Canvas *canvas, const SceneSign *signs, double time)
{
    if (canvas->scale < MIN_SIGN_SCALE)
        return;
    Aabb view = aabb_grow(canvas_view(canvas), 10 * UI_GRID / canvas->scale);
    list_each (sign, signs) {
        if (aabb_distance(view, sign->pose.position) > 0)
            continue;
        ScreenRect area = plan_sign_area(canvas, sign);
        canvas_paint_line(canvas, sign->pose.position, canvas_ground(canvas, area_centre(area)),
                          2.5, POST);
        if (sign->kind == SIGN_LIGHT)
            paint_traffic_light(canvas, area, scene_sign_light(sign, time));
        else
            paint_stop_sign(canvas, area);
    }
}
