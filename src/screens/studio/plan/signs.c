#include "screens/studio/plan/signs.h"

#include "core/list.h"
#include "screens/studio/plan/palette.h"
#include "ui/canvas/paint.h"

#define STOP_RED ((Colour){212, 44, 52, 255})
#define MIN_SIGN_SCALE 1.5 // points to the metre

static const Colour LAMPS[] = {
    [LIGHT_GREEN] = {64, 230, 130, 255},
    [LIGHT_YELLOW] = {255, 208, 56, 255},
    [LIGHT_RED] = {255, 70, 66, 255},
};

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

static void paint_give_way_sign(const Canvas *canvas, ScreenRect area)
{
    const struct {
        double radius; // as a fraction of the area's width
        Colour colour;
    } layers[] = {{0.64, UI_INK}, {0.56, STOP_RED}, {0.3, UI_INK}};
    vec2s middle = area_centre(area);
    middle.y -= (float)(0.12 * area.height);
    for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++) {
        Vec2 corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] = pose_point((Pose){canvas_ground(canvas, middle), TAU * (i + 0.5) / 3},
                                    layers[layer].radius * area.width / canvas->scale, 0);
        canvas_fill(canvas, corners, 3, layers[layer].colour);
    }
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
        else if (sign->kind == SIGN_GIVE_WAY)
            paint_give_way_sign(canvas, area);
        else
            paint_stop_sign(canvas, area);
    }
}
