#include "screens/studio/plan/streets.h"

#include "core/list.h"
#include "screens/studio/plan/palette.h"
#include "ui/canvas/paint.h"

#define KERB ((Colour){236, 234, 226, 255})
#define KERB_WIDTH 0.22   // metres
#define STRIPE_WIDTH 0.15 // metres, of the thinnest paint

// Points to the metre below which each is too fine to be worth its triangles.
static const struct {
    double pieces, kerbs, paint;
} MIN_SCALE = {.pieces = 1.2, .kerbs = 4, .paint = 2};

// Only many roads piled on one spot reach these limits. The excess is not painted.
static const struct {
    double overdraw; // area of each layer, as a multiple of the view's
    int polygons;    // in each layer
} BUDGET = {.overdraw = 4, .polygons = 12000};

// One layer of the picture.
typedef struct {
    const Canvas *canvas;
    Aabb view;
    double covered; // square metres
    int polygons;
} PaintLayer;

static PaintLayer layer_on(const Canvas *canvas)
{
    return (PaintLayer){.canvas = canvas, .view = aabb_grow(canvas_view(canvas), 1)};
}

// Whether a shape of so many square metres is in view and within the budget, which it then uses.
static bool layer_takes(PaintLayer *layer, Aabb bounds, double area)
{
    Vec2 size = aabb_size(layer->view);
    if (!aabb_touches(layer->view, bounds) || layer->polygons > BUDGET.polygons ||
        layer->covered > BUDGET.overdraw * size.x * size.z)
        return false;
    Vec2 shown =
        vec2_sub(aabb_nearest(layer->view, bounds.max), aabb_nearest(layer->view, bounds.min));
    layer->covered += fmin(area, shown.x * shown.z / 2);
    layer->polygons++;
    return true;
}

static bool layer_takes_polygon(PaintLayer *layer, const ConvexPolygon *polygon)
{
    return layer_takes(layer, points_bounds(polygon->corners, polygon->count),
                       fabs(polygon_area(polygon->corners, polygon->count)));
}

// From far off, a road is only a line.
static void paint_centre_lines(const Canvas *canvas, const SampledRoad *roads)
{
    PaintLayer layer = layer_on(canvas);
    StripPoint *strip = NULL;
    list_each (road, roads) {
        if (!layer_takes(&layer, road->bounds, road->width * sampled_road_end(road, 1)))
            continue;
        list_clear(strip);
        list_each (sample, road->samples)
            arrput(strip, ((StripPoint){sample->position, road->width, TARMAC}));
        canvas_paint_strip(canvas, strip, (int)arrlen(strip), false, 0);
    }
    arrfree(strip);
}

static void paint_surfaces(PaintLayer *layer, const ConvexPolygon *polygons, Colour colour)
{
    list_each (polygon, polygons)
        if (layer_takes_polygon(layer, polygon))
            canvas_fill_hard(layer->canvas, polygon->corners, polygon->count, colour);
}

// The surfaces have hard edges, so that no seam shows between them. These lines smooth them.
static void paint_edges(PaintLayer *layer, const ConvexPolygon *pavements)
{
    const Canvas *canvas = layer->canvas;
    Colour kerb = canvas->scale >= MIN_SCALE.kerbs ? KERB : PAVEMENT;
    list_each (pavement, pavements) {
        const Vec2 *corners = pavement->corners;
        if (!layer_takes(layer, points_bounds(corners, pavement->count), 0))
            continue;
        canvas_paint_line(canvas, corners[0], corners[1], KERB_WIDTH * canvas->scale, kerb);
        canvas_paint_line(canvas, corners[2], corners[3], 1, PAVEMENT);
    }
}

// Paint is never drawn thinner than a pixel, so then it is fainter.
static void paint_stripes(PaintLayer *layer, const PaintStripe *stripes)
{
    const Canvas *canvas = layer->canvas;
    double pixels = STRIPE_WIDTH * canvas->scale * canvas->painter.scale;
    double opacity =
        smoothstep(MIN_SCALE.paint, 1.5 * MIN_SCALE.paint, canvas->scale) * fmin(1, 0.3 + pixels);
    list_each (stripe, stripes)
        if (opacity > 0 && layer_takes_polygon(layer, &stripe->outline))
            canvas_fill(canvas, stripe->outline.corners, stripe->outline.count,
                        colour_faded(stripe->yellow ? YELLOW_PAINT : WHITE_PAINT, opacity));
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
    paint_patches(canvas, layout->patches);
    Aabb view = canvas_view(canvas);
    if (canvas->scale < MIN_SCALE.pieces ||
        fmax(aabb_size(view).x, aabb_size(view).z) > STREET_SQUARES_SIDE) {
        paint_centre_lines(canvas, layout->roads);
        return;
    }
    const StreetSquare **squares = street_layout_squares(layout, view);
    PaintLayer layer = layer_on(canvas);
    list_each (square, squares)
        paint_surfaces(&layer, (*square)->pavements, PAVEMENT);
    layer = layer_on(canvas);
    list_each (square, squares)
        paint_surfaces(&layer, (*square)->tarmac, TARMAC);
    layer = layer_on(canvas);
    list_each (square, squares)
        paint_edges(&layer, (*square)->pavements);
    layer = layer_on(canvas);
    list_each (square, squares)
        paint_stripes(&layer, (*square)->stripes);
    arrfree(squares);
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
