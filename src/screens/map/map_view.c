#include "screens/map/map_view.h"

#include "screens/shared/screen_canvas.h"
#include "ui/canvas/paint.h"
#include "ui/widgets.h"

#define BUTTON_WIDTH (18 * UI_GRID)
#define ZOOM_BUTTONS 2
#define SCALE_BAR (16 * UI_GRID) // at most
#define MAX_SCALE 5.0            // points to the metre
#define CROWDED_SCALE                                                                              \
    0.25 // points to the metre, below which names are small and roads have no casing
#define WIDEST_VIEW ((Vec2){11500, 7600}) // metres
#define RELIEF_SPACING 6.0                // points between samples of the terrain, at least

// The side in metres of a square of the view's area, as a detail starts to show and is opaque.
static const struct {
    double start, end;
} BUILDING_FADE = {.start = 1900, .end = 1500}, DOT_FADE = {.start = 950, .end = 750};

static void limit_zoom(Canvas *canvas, vec2s about)
{
    const Painter *painter = &canvas->painter;
    double min_scale = fmax(painter->width / WIDEST_VIEW.x, painter->height / WIDEST_VIEW.z);
    double scale = clamp(canvas->scale, min_scale, MAX_SCALE);
    if (scale != canvas->scale)
        canvas_zoom(canvas, about, scale / canvas->scale);
}

Canvas map_view_placed(Canvas canvas, Painter painter)
{
    canvas_place(&canvas, painter, painter_area(&painter));
    limit_zoom(&canvas, area_centre(canvas.area));
    return canvas;
}

CanvasEvent map_view_input(Canvas *canvas, Ui *ui)
{
    canvas_begin(canvas, ui, painter_area(&ui->painter));
    limit_zoom(canvas, canvas->auto_fit ? area_centre(canvas->area) : canvas->pointer);
    return canvas_end(canvas, ui);
}

// Details fade in close up. Far out the roads lose their casing, and the land darkens instead.
MapStyle map_view_style(const Canvas *canvas)
{
    Vec2 size = aabb_size(canvas_view(canvas));
    double side = sqrt(size.x * size.z);
    double buildings = smoothstep(BUILDING_FADE.start, BUILDING_FADE.end, side);
    double near = smoothstep(CROWDED_SCALE, 2 * CROWDED_SCALE, canvas->scale);
    return (MapStyle){
        .land_gamma = lerp(1.7, 1, near),
        .relief_step = map_relief_step(canvas, RELIEF_SPACING),
        .contour_opacity = 0.3 * near,
        .min_country_width = 1.8,
        .casing_width = 1,
        .casing_opacity = near,
        .path_opacity = buildings,
        .roof_opacity = 0.75 * buildings,
        .dot_opacity = 0.8 * smoothstep(DOT_FADE.start, DOT_FADE.end, side),
        .min_dot_radius = 1.5, // leaves out lamps and benches
    };
}

bool map_view_is_crowded(const Canvas *canvas)
{
    return canvas->scale < CROWDED_SCALE;
}

void map_view_paint_scale(const Canvas *canvas)
{
    ScreenRect room = area_inset(canvas->area, UI_MARGIN, UI_MARGIN);
    ScreenRect panel = cut_bottom(&room, 5.5 * UI_GRID);
    panel.width = SCALE_BAR + 4 * UI_GRID;
    paint_panel(&canvas->painter, panel, UI_RADIUS, UI_PANEL);
    canvas_paint_scale_bar(canvas, v2(panel.x + 2 * UI_GRID, panel.y + 4.25 * UI_GRID), SCALE_BAR);
}

ScreenRect map_view_buttons(Canvas *canvas, Ui *ui, int more_rows)
{
    ScreenRect room = area_inset(canvas->area, UI_MARGIN, UI_MARGIN);
    ScreenRect column = cut_right(&room, BUTTON_WIDTH + 2 * UI_GAP);
    double height = (ZOOM_BUTTONS + more_rows) * (UI_ROW + UI_GAP) + UI_GAP;
    ScreenRect area = ui_panel(ui, cut_bottom(&column, height), UI_GAP);
    canvas_zoom_buttons(canvas, ui, &area);
    limit_zoom(canvas, area_centre(canvas->area));
    return area;
}

static const Screen *level_beneath(const Screen *screen)
{
    Screen *const *other = screen->shell->screens;
    const Screen *level = *other;
    for (; *other != screen; other++)
        if ((*other)->kind->draw)
            level = *other;
    return level;
}

json_t *map_view_describe(const Screen *screen)
{
    const Screen *level = level_beneath(screen);
    Canvas canvas = screen_canvas(screen);
    json_t *state = level->kind->describe(level);
    json_object_set_new(state, "map",
                        json_pack("{s:f, s:f, s:f}", "x", canvas.centre.x, "z", canvas.centre.z,
                                  "scale", canvas.scale * canvas.painter.scale));
    return state;
}
