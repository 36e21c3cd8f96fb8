#include "screens/map/map_painter.h"

#include "core/list.h"
#include "ui/canvas/paint.h"

#define MEADOW colour_hex(0xc4dca4)
#define ROAD colour_hex(0xfffdf6)
#define CASING colour_hex(0x9c9888)
#define MAX_OVERHANG 15.0 // metres by which a shape may reach beyond its tile or parcel

// One painting of the ground.
typedef struct {
    const Canvas *canvas;
    MapCache *cache;
    const MapStyle *style;
    Aabb view;
    Vec2i *tiles; // a list of those in view, from the north-west to the south-east
} MapPass;

// ---- Land

static Colour with_gamma(Colour colour, double gamma)
{
    return (Colour){unit_byte(pow(colour.r / 255.0, gamma)),
                    unit_byte(pow(colour.g / 255.0, gamma)),
                    unit_byte(pow(colour.b / 255.0, gamma)), colour.a};
}

static void paint_land(const MapPass *pass)
{
    double gamma = pass->style->land_gamma;
    // Filling pixels twice is slow in software.
    if (!map_hides_meadow(pass->cache, pass->view))
        canvas_clear(pass->canvas, with_gamma(MEADOW, gamma));
    list_each (coords, pass->tiles) {
        const MapTile *tile = map_tile(pass->cache, *coords);
        list_each (block, tile->blocks)
            if (aabb_touches(block->bounds, pass->view))
                canvas_fill_hard(pass->canvas, block->outline, (int)arrlen(block->outline),
                                 with_gamma(block->colour, gamma));
    }
}

// ---- Roads

// A road that two tiles list is left to its owner, if that is in view.
static bool is_left_to_owner(const MapPass *pass, const MapStroke *stroke, Vec2i tile)
{
    Vec2i owner = stroke->owner, first = pass->tiles[0], last = arrlast(pass->tiles);
    return !vec2i_equal(owner, tile) && owner.x >= first.x && owner.x <= last.x &&
           owner.z >= first.z && owner.z <= last.z;
}

// Grown by `margin` points on every side.
static void paint_roads(const MapPass *pass, double margin, Colour colour)
{
    const Canvas *canvas = pass->canvas;
    Aabb reach =
        aabb_grow(pass->view, (pass->style->min_country_width + margin + 1) / canvas->scale);
    list_each (coords, pass->tiles) {
        const MapTile *tile = map_tile(pass->cache, *coords);
        list_each (stroke, tile->strokes) {
            if (!aabb_touches(stroke->bounds, reach) || is_left_to_owner(pass, stroke, *coords))
                continue;
            double width = fmax(stroke->width * canvas->scale,
                                stroke->is_country_road ? pass->style->min_country_width : 0);
            LineStyle line = {.width = width + 2 * margin, .overhang = margin, .colour = colour};
            canvas_paint_polyline(canvas, stroke->points, (int)arrlen(stroke->points), line);
        }
    }
}

// ---- Details

static void paint_polygons(const MapPass *pass, const MapPolygon *polygons, double opacity)
{
    list_each (polygon, polygons) {
        const ConvexPolygon *outline = &polygon->outline;
        if (opacity > 0 &&
            aabb_touches(points_bounds(outline->corners, outline->count), pass->view))
            canvas_fill_hard(pass->canvas, outline->corners, outline->count,
                             colour_faded(polygon->colour, opacity));
    }
}

static void paint_dots(const MapPass *pass, const MapDot *dots)
{
    list_each (dot, dots)
        if (dot->radius >= pass->style->min_dot_radius &&
            aabb_touches(aabb_around(dot->centre, dot->radius), pass->view))
            canvas_fill_hard_disc(pass->canvas, dot->centre, dot->radius,
                                  colour_faded(dot->colour, pass->style->dot_opacity));
}

static void paint_details(const MapPass *pass)
{
    const MapStyle *style = pass->style;
    World *world = map_cache_world(pass->cache);
    Aabb reach = aabb_grow(pass->view, MAX_OVERHANG);
    FeatureId *parcels = NULL;
    if (style->path_opacity > 0 || style->roof_opacity > 0 || style->dot_opacity > 0)
        world_find_parcels(world, reach, PARCEL_BLOCK, &parcels);
    if (style->dot_opacity > 0)
        world_find_parcels(world, reach, PARCEL_FIELD, &parcels);
    list_each (parcel, parcels) {
        const MapDetails *details = map_details(pass->cache, *parcel);
        paint_polygons(pass, details->paths, style->path_opacity);
        paint_polygons(pass, details->roofs, style->roof_opacity);
        if (style->dot_opacity > 0)
            paint_dots(pass, details->dots);
    }
    arrfree(parcels);
}

void map_paint_ground(const Canvas *canvas, MapCache *cache, const MapStyle *style)
{
    MapPass pass = {.canvas = canvas, .cache = cache, .style = style, .view = canvas_view(canvas)};
    world_find_tiles(map_cache_world(cache), aabb_grow(pass.view, MAX_OVERHANG), &pass.tiles);
    paint_land(&pass);
    double margin = style->road_extra_width / 2;
    if (style->casing_opacity > 0)
        paint_roads(&pass, margin + style->casing_width,
                    colour_faded(CASING, style->casing_opacity));
    paint_roads(&pass, margin, ROAD);
    paint_details(&pass);
    arrfree(pass.tiles);
}

// ---- Names

// On the town's northern edge, and kept in the picture while much of the town is.
static void paint_name(const Canvas *canvas, const Town *town, TextStyle style)
{
    const Painter *painter = &canvas->painter;
    vec2s first = canvas_point(canvas, town->bounds.min);
    vec2s last = canvas_point(canvas, town->bounds.max);
    ScreenRect room = {first.x, first.y - style.size, last.x - first.x, last.y - first.y};
    ScreenRect tag =
        area_around(v2(area_centre(room).x, first.y),
                    text_width(painter, style, town->name) + 1.3 * style.size, 1.7 * style.size);
    if (room.width > tag.width)
        tag = area_clamped(
            area_clamped(tag, area_inset(painter_area(painter), UI_MARGIN, UI_MARGIN)), room);
    paint_panel(painter, tag, tag.height, UI_DARK_PANEL);
    paint_text(painter, area_centre(tag).x, area_centre(tag).y, ALIGN_CENTRE, style, UI_INK,
               town->name);
}

void map_paint_names(const Canvas *canvas, MapCache *cache, TextStyle style)
{
    Aabb view = canvas_view(canvas);
    Vec2i *tiles = NULL;
    world_find_tiles(map_cache_world(cache), view, &tiles);
    list_each (coords, tiles) {
        const MapTile *tile = map_tile(cache, *coords);
        list_each (town, tile->towns)
            if (aabb_touches(town->bounds, view))
                paint_name(canvas, town, style);
    }
    arrfree(tiles);
}
