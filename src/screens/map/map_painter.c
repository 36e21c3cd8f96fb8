#include "screens/map/map_painter.h"

#include <limits.h>

#include "core/list.h"
#include "ui/canvas/paint.h"
#include "view/map/map_palette.h"
#include "world/terrain.h"

#define ROAD colour_hex(0xfffdf6)
#define MOTORWAY colour_hex(0xf8c898)
#define DIRT_TRACK colour_hex(0xb88c5c)
#define CASING colour_hex(0x9c9888)
#define BRIDGE_CASING colour_hex(0x585c68)
#define COVER_ON_RELIEF 0.6       // its opacity, so that the hills show through
#define RIVER_TINT 0.6            // from the colour of the shallows to that of the sea
#define THINNEST_RIVER 1.2        // points
#define THINNEST_SERVICE_ROAD 0.8 // points; any thinner, they only clutter the map
#define MAX_OVERHANG 15.0         // metres by which a shape may reach beyond its tile or parcel

// One painting of the ground.
typedef struct {
    const Canvas *canvas;
    MapCache *cache;
    const MapStyle *style;
    World *world;
    const MapPalette *palette;
    Aabb view;
    Vec2i *tiles; // a list of those in view that are ready
} MapPass;

// Appends to a list those within so many metres of the view, without waiting for another tile.
static void find_parcels(const MapPass *pass, ParcelKind kind, double margin, FeatureId **list)
{
    const double inset = 0.01; // metres
    double size = world_source(pass->world)->tile_size;
    Aabb reach = aabb_grow(pass->view, margin);
    list_each (coords, pass->tiles) {
        Aabb tile = aabb_around(map_tile_centre(pass->world, *coords), size / 2 - inset);
        if (aabb_touches(tile, reach) &&
            (kind != PARCEL_CELL || map_tile(pass->cache, *coords)->has_cells))
            world_find_parcels(pass->world,
                               (Aabb){aabb_nearest(tile, reach.min), aabb_nearest(tile, reach.max)},
                               kind, list);
    }
}

// ---- Land

static Colour with_gamma(Colour colour, double gamma)
{
    return (Colour){unit_byte(pow(colour.r / 255.0, gamma)),
                    unit_byte(pow(colour.g / 255.0, gamma)),
                    unit_byte(pow(colour.b / 255.0, gamma)), colour.a};
}

static void paint_layer(const MapPass *pass, const MapLayer *layer, double gamma, double opacity)
{
    Colour last = {0}, colour = {0};
    list_each (polygon, layer->polygons) {
        const Vec2 *corners = &layer->corners[polygon->first];
        if (opacity == 0 || polygon->count == 0 ||
            !aabb_touches(points_bounds(corners, polygon->count), pass->view))
            continue;
        if (memcmp(&polygon->colour, &last, sizeof last) != 0) {
            last = polygon->colour;
            colour = colour_faded(with_gamma(last, gamma), opacity);
        }
        canvas_fill_hard(pass->canvas, corners, polygon->count, colour);
    }
}

static void paint_lines(const MapPass *pass, Vec2 *const *lines, uint32_t colour, double opacity)
{
    LineStyle style = {.width = 1, .colour = colour_faded(colour_hex(colour), opacity)};
    list_each (line, lines)
        if (opacity > 0)
            canvas_paint_polyline(pass->canvas, *line, (int)arrlen(*line), style);
}

static void paint_relief_patch(const MapPass *pass, const MapRelief *relief, const uint8_t *levels)
{
    Colour *colours = NULL;
    list_each (colour, relief->colours)
        arrput(colours, ((Colour){levels[colour->r], levels[colour->g], levels[colour->b], 255}));
    canvas_fill_shaded(pass->canvas,
                       (ShadedTriangles){.corners = relief->corners,
                                         .colours = colours,
                                         .indices = relief->indices,
                                         .corner_count = (int)arrlen(colours),
                                         .index_count = (int)arrlen(relief->indices)});
    arrfree(colours);
}

static void paint_relief(const MapPass *pass)
{
    const MapStyle *style = pass->style;
    uint8_t levels[256];
    for (int i = 0; i < 256; i++)
        levels[i] = unit_byte(pow(i / 255.0, style->land_gamma));
    Vec2i *patches = map_relief_patches(pass->view, style->relief_step);
    list_each (patch, patches)
        paint_relief_patch(pass, map_relief(pass->cache, *patch, style->relief_step), levels);
    list_each (patch, patches) {
        const MapRelief *relief = map_relief(pass->cache, *patch, style->relief_step);
        paint_lines(pass, relief->contours[0], pass->palette->contour, style->contour_opacity / 2);
        paint_lines(pass, relief->contours[1], pass->palette->contour, style->contour_opacity);
        paint_lines(pass, relief->shores, pass->palette->shoreline, 0.8);
    }
    arrfree(patches);
}

// It fades out where the relief is fine enough to show its banks, and into the water at its mouth.
static void paint_river(const MapPass *pass, const River *river)
{
    Colour colour = with_gamma(
        colour_mix(colour_hex(pass->palette->shallows), colour_hex(pass->palette->sea), RIVER_TINT),
        pass->style->land_gamma);
    double step = pass->style->relief_step;
    StripPoint *strip = NULL;
    list_each (point, river->points) {
        double width = 2 * point->half_width;
        double opacity =
            point == &arrlast(river->points) ? 0 : smoothstep(3 * step, 2 * step, width);
        arrput(strip,
               ((StripPoint){point->position, fmax(width, THINNEST_RIVER / pass->canvas->scale),
                             colour_faded(colour, opacity)}));
    }
    canvas_paint_strip(pass->canvas, strip, (int)arrlen(strip), false, 0);
    arrfree(strip);
}

static void paint_blocks(const MapPass *pass, const MapBlock *blocks)
{
    list_each (block, blocks)
        if (aabb_touches(block->bounds, pass->view))
            canvas_fill_hard(pass->canvas, block->outline, (int)arrlen(block->outline),
                             with_gamma(block->colour, pass->style->land_gamma));
}

// All the edges go first, so that none shows where two platforms meet.
static void paint_platforms(const MapPass *pass, const MapBlock *platforms)
{
    list_each (platform, platforms) {
        const Vec2 *corners = platform->outline;
        for (ptrdiff_t i = 0, count = arrlen(corners); i < count; i++)
            if (aabb_touches(platform->bounds, pass->view))
                canvas_paint_polyline(pass->canvas, (Vec2[]){corners[i], corners[(i + 1) % count]},
                                      2, (LineStyle){.width = 2, .colour = CASING});
    }
    paint_blocks(pass, platforms);
}

static void paint_land(const MapPass *pass)
{
    double gamma = pass->style->land_gamma;
    bool has_terrain = world_has_terrain(pass->world);
    if (has_terrain)
        paint_relief(pass);
    else if (!map_hides_meadow(pass->cache, pass->view)) // filling pixels twice is slow in software
        canvas_clear(pass->canvas, with_gamma(colour_hex(pass->palette->grass), gamma));
    list_each (coords, pass->tiles)
        paint_blocks(pass, map_tile(pass->cache, *coords)->blocks);
    FeatureId *cells = NULL;
    find_parcels(pass, PARCEL_CELL, 0, &cells);
    list_each (cell, cells)
        paint_layer(pass, map_cover(pass->cache, *cell), gamma, has_terrain ? COVER_ON_RELIEF : 1);
    arrfree(cells);
    list_each (coords, pass->tiles) {
        const MapTile *tile = map_tile(pass->cache, *coords);
        list_each (river, tile->rivers)
            paint_river(pass, river);
        paint_platforms(pass, tile->platforms);
    }
}

int map_relief_step(const Canvas *canvas, double spacing)
{
    return (int)exp2(ceil(log2(fmax(spacing / canvas->scale, TERRAIN_STEP))));
}

// ---- Roads

// A road that two tiles list is left to its owner, if that is in view.
static bool is_left_to_owner(const MapPass *pass, const MapStroke *stroke, Vec2i tile)
{
    if (vec2i_equal(stroke->owner, tile))
        return false;
    list_each (coords, pass->tiles)
        if (vec2i_equal(*coords, stroke->owner))
            return true;
    return false;
}

// Returns a list, from the lowest stroke to the highest in each tile.
static const MapStroke **strokes_in_view(const MapPass *pass)
{
    const MapStyle *style = pass->style;
    double scale = pass->canvas->scale;
    Aabb reach = aabb_grow(
        pass->view,
        (style->min_country_width + style->road_extra_width + style->casing_width + 1) / scale);
    const MapStroke **strokes = NULL;
    int *found = NULL;
    list_each (coords, pass->tiles) {
        const MapTile *tile = map_tile(pass->cache, *coords);
        aabb_tree_query(&tile->stroke_tree, reach, INT_MAX, &found);
        list_sort(found, compare_ints);
        list_each (index, found) {
            const MapStroke *stroke = &tile->strokes[*index];
            bool is_clutter =
                stroke->kind == ROAD_SERVICE && stroke->width * scale < THINNEST_SERVICE_ROAD;
            if (!is_clutter && !is_left_to_owner(pass, stroke, *coords))
                arrput(strokes, stroke);
        }
    }
    arrfree(found);
    return strokes;
}

static Colour road_colour(const MapPass *pass, RoadKind kind)
{
    if (kind == ROAD_MOTORWAY || kind == ROAD_SLIP)
        return MOTORWAY;
    if (kind == ROAD_DIRT)
        return DIRT_TRACK;
    return kind == ROAD_AVENUE || kind == ROAD_COUNTRY ? colour_hex(pass->palette->main_road)
                                                       : ROAD;
}

static Colour casing_colour(const MapPass *pass, const MapStroke *stroke)
{
    return colour_faded(stroke->height > 0 ? BRIDGE_CASING : CASING, pass->style->casing_opacity);
}

static void paint_stroke(const MapPass *pass, const MapStroke *stroke, bool casing)
{
    const MapStyle *style = pass->style;
    if (casing && style->casing_opacity == 0)
        return;
    bool is_main = stroke->kind == ROAD_MOTORWAY || stroke->kind == ROAD_COUNTRY;
    double margin = style->road_extra_width / 2 + casing * style->casing_width;
    double width = fmax(stroke->width * pass->canvas->scale, is_main * style->min_country_width);
    LineStyle line = {.width = width + 2 * margin,
                      .overhang = stroke->height > 0 ? !casing : margin,
                      .colour =
                          casing ? casing_colour(pass, stroke) : road_colour(pass, stroke->kind)};
    canvas_paint_polyline(pass->canvas, stroke->points, (int)arrlen(stroke->points), line);
}

// Roads on the ground run together, and a bridge's casing parts it from them.
static void paint_roads(const MapPass *pass)
{
    const MapStroke **strokes = strokes_in_view(pass);
    list_each (stroke, strokes)
        if ((*stroke)->height == 0)
            paint_stroke(pass, *stroke, true);
    list_each (stroke, strokes) {
        if ((*stroke)->height > 0)
            paint_stroke(pass, *stroke, true);
        paint_stroke(pass, *stroke, false);
    }
    arrfree(strokes);
}

// ---- Details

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
    FeatureId *parcels = NULL;
    if (style->path_opacity > 0 || style->roof_opacity > 0 || style->dot_opacity > 0) {
        find_parcels(pass, PARCEL_BLOCK, MAX_OVERHANG, &parcels);
        find_parcels(pass, PARCEL_CELL, MAX_OVERHANG, &parcels);
    }
    if (style->dot_opacity > 0)
        find_parcels(pass, PARCEL_FIELD, MAX_OVERHANG, &parcels);
    list_each (parcel, parcels) {
        const MapDetails *details = map_details(pass->cache, *parcel);
        paint_layer(pass, &details->paths, 1, style->path_opacity);
        paint_layer(pass, &details->roofs, 1, style->roof_opacity);
        if (style->dot_opacity > 0)
            paint_dots(pass, details->dots);
    }
    arrfree(parcels);
}

void map_paint_ground(const Canvas *canvas, MapCache *cache, const MapStyle *style)
{
    World *world = map_cache_world(cache);
    MapPass pass = {.canvas = canvas,
                    .cache = cache,
                    .style = style,
                    .world = world,
                    .palette = &MAP_PALETTES[world_source(world)->biome],
                    .view = canvas_view(canvas)};
    pass.tiles = map_cache_begin(cache, aabb_grow(pass.view, MAX_OVERHANG));
    paint_land(&pass);
    paint_roads(&pass);
    paint_details(&pass);
    arrfree(pass.tiles);
}
