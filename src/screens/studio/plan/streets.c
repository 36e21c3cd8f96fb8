#include "screens/studio/plan/palette.h"
#include "screens/studio/plan/parts.h"

#define KERB ((Colour){236, 234, 226, 255})
#define KERB_WIDTH 0.22 // metres

// Points to the metre below which each is too fine to be worth its triangles.
static const struct {
    double pavements, corners, kerbs, paint;
} LEAST_SCALE = {.pavements = 0.8, .corners = 1.2, .kerbs = 4, .paint = 2};

// Only a heap of roads on one spot comes near these. What is past them is left out.
static const struct {
    double coverings; // of the whole view, by tarmac and pavement
    int corners, stripes;
} MOST = {.coverings = 8, .corners = 3000, .stripes = 12000};

// The roads and corners that are in view, in lists that borrow their samples.
static StreetLayout layout_in_view(const Canvas *canvas, const StreetLayout *layout)
{
    StreetLayout shown = {0};
    Aabb view = canvas_view(canvas);
    Vec2 size = aabb_size(view);
    double covered = 0;
    list_each (road, layout->roads) {
        if (!aabb_touches(view, road->bounds) || covered > MOST.coverings * size.x * size.z)
            continue;
        arrput(shown.roads, *road);
        double width = road->width + 2 * FOOTWAY_WIDTH;
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            Aabb chord = aabb_spanning(from[0].position, from[1].position);
            if (aabb_touches(aabb_grow(view, width / 2), chord))
                covered += fmin(width, size.z) * vec2_distance(aabb_nearest(view, chord.min),
                                                               aabb_nearest(view, chord.max));
        }
    }
    if (canvas->scale >= LEAST_SCALE.corners)
        list_each (corner, layout->corners)
            if (aabb_touches(view, corner->bounds) && arrlen(shown.corners) < MOST.corners)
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
        double tuck = fmin(1 / canvas->scale, road->width / 2);
        double offset = side * (road->width + beyond - tuck) / 2;
        list_each (sample, road->samples) {
            StripPoint strip_point = {vec2_add_scaled(sample->position, sample->right, offset),
                                      side ? beyond + tuck : road->width, colour};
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
            rim[i] = vec2_lerp(corner->kerb[i], corner->back[i], beyond / FOOTWAY_WIDTH);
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
    // A line's ends are hard, which suits those that join up, and is unseen in narrow ones.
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
    double opacity = smoothstep(LEAST_SCALE.paint, 1.5 * LEAST_SCALE.paint, canvas->scale);
    Aabb view = aabb_grow(canvas_view(canvas), 1);
    for (int i = 0, painted = 0; i < arrlen(stripes) && painted < MOST.stripes && opacity > 0;
         i++) {
        if (aabb_touches(view, aabb_spanning(stripes[i].from, stripes[i].to))) {
            paint_stripe(canvas, &stripes[i], opacity);
            painted++;
        }
    }
}

void plan_paint_streets(const Canvas *canvas, const StreetLayout *layout)
{
    StreetLayout shown = layout_in_view(canvas, layout);
    if (canvas->scale >= LEAST_SCALE.pavements)
        paint_borders(canvas, &shown, FOOTWAY_WIDTH, PAVEMENT);
    if (canvas->scale >= LEAST_SCALE.kerbs)
        paint_borders(canvas, &shown, KERB_WIDTH, KERB);
    paint_bands(canvas, &shown, 0, 0, TARMAC);
    paint_corners(canvas, &shown, 0, TARMAC);
    paint_stripes(canvas, layout->stripes);
    arrfree(shown.roads);
    arrfree(shown.corners);
}
