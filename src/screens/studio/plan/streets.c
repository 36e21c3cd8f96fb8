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
