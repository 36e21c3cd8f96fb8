#include "screens/map/map_picture.h"

#include "draw/raster.h"
#include "screens/map/map_labels.h"
#include "screens/map/map_markers.h"
#include "screens/map/map_painter.h"
#include "ui/canvas/paint.h"
#include "ui/hud.h"

#define MIN_RADIUS 0.01 // metres; any closer, pixel positions would outgrow a float

// The ground is painted in square pieces, no larger than this, to keep each mesh small.
#define PIECE_PIXELS 512
#define PIECE_METRES 1000

#define RELIEF_SPACING 2.5 // pixels between samples of the terrain, at least

static const struct {
    double bar, height;    // points
    double side, min_side; // pixels: of a picture with one to the point, and of the least with room
} LEGEND = {.bar = 10 * UI_GRID, .height = 9 * UI_GRID, .side = 1000, .min_side = 500};

static const MapStyle STYLE = {
    .land_gamma = 1,
    .min_country_width = 2,
    .casing_width = 0.75,
    .contour_opacity = 0.42,
    .casing_opacity = 1,
    .path_opacity = 1,
    .roof_opacity = 1,
    .dot_opacity = 1,
};

// A canvas of its own for an area of another.
static Canvas piece_of(const Canvas *whole, ScreenRect area)
{
    Canvas piece = *whole;
    piece.centre = canvas_ground(whole, area_centre(area));
    piece.painter.width = area.width;
    piece.painter.height = area.height;
    piece.area = painter_area(&piece.painter);
    return piece;
}

static void draw_ground(Image *image, const Canvas *canvas, MapCache *cache)
{
    Overlay *overlay = canvas->painter.overlay;
    MapStyle style = STYLE;
    style.relief_step = map_relief_step(canvas, RELIEF_SPACING);
    int step = (int)clamp(PIECE_METRES * canvas->scale, 1, PIECE_PIXELS);
    for (int y = 0; y < image->height; y += step) {
        for (int x = 0; x < image->width; x += step) {
            ScreenRect area = {x, y, MIN(step, image->width - x), MIN(step, image->height - y)};
            Canvas piece = piece_of(canvas, area);
            map_paint_ground(&piece, cache, &style);
            raster_overlay(image, overlay, area);
            mesh_clear(&overlay->mesh);
        }
    }
}

// In the bottom left corner: the world's name, over a scale bar.
static void paint_legend(const Canvas *canvas, const char *title)
{
    double zoom = fmax(canvas->painter.width / LEGEND.side, 1);
    Canvas zoomed = *canvas;
    Painter *painter = &zoomed.painter;
    *painter = (Painter){.overlay = painter->overlay,
                         .scale = zoom,
                         .width = painter->width / zoom,
                         .height = painter->height / zoom,
                         .opacity = 1};
    zoomed.scale /= zoom;
    double width =
        clamp(text_width(painter, TEXT_STRONG, title) + 1, LEGEND.bar, painter->width / 2);
    ScreenRect panel = {UI_MARGIN, painter->height - UI_MARGIN - LEGEND.height, width + 4 * UI_GRID,
                        LEGEND.height};
    paint_panel(painter, panel, UI_RADIUS, UI_DARK_PANEL);
    ScreenRect area = area_inset(panel, 2 * UI_GRID, UI_GRID);
    paint_label(painter, cut_top(&area, 3 * UI_GRID), ALIGN_LEFT, TEXT_STRONG, UI_INK, title);
    canvas_paint_scale_bar(&zoomed, v2(area.x, area.y + area.height - UI_GAP), width);
}

Image map_picture(World *world, const char *title, Vec2 centre, double radius, int side)
{
    Image image = image_new(side, side);
    MapCache *cache = map_cache_new(world);
    Overlay overlay = {.font = font_new(false)};
    Painter painter = {
        .overlay = &overlay, .scale = 1, .width = side, .height = side, .opacity = 1};
    Canvas canvas = {.centre = centre, .scale = side / (2 * fmax(radius, MIN_RADIUS))};
    canvas_place(&canvas, painter, painter_area(&painter));
    draw_ground(&image, &canvas, cache);

    map_paint_names(&canvas, cache,
                    (TextStyle){.size = floor(clamp(60 * canvas.scale, 12, 34)), .bold = true},
                    NULL);
    map_paint_start(&painter, canvas_point(&canvas, world_source(world)->start.position));
    if (title && side >= LEGEND.min_side)
        paint_legend(&canvas, title);
    hud_credit(&painter, canvas.area, world_source(world)->credit);
    raster_overlay(&image, &overlay, canvas.area);

    mesh_free(&overlay.mesh);
    font_free(overlay.font);
    map_cache_free(cache);
    return image;
}
