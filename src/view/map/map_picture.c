#include "view/map/map_picture.h"

#include "core/list.h"
#include "draw/raster.h"
#include "view/map/map_colours.h"

typedef struct {
    Image image;
    World *world;
    Aabb area;
    double scale; // pixels to the metre
} Chart;

static vec2s pixel_of(const Chart *chart, Vec2 position)
{
    Vec2 pixel = vec2_scale(vec2_sub(position, chart->area.min), chart->scale);
    return v2(pixel.x, pixel.z);
}

static void fill_box(Chart *chart, Aabb box, Colour colour)
{
    raster_box(&chart->image, pixel_of(chart, box.min), pixel_of(chart, box.max), colour);
}

static void fill_dot(Chart *chart, Vec2 centre, double pixels, Colour colour)
{
    vec2s pixel = pixel_of(chart, centre);
    raster_line(&chart->image, pixel, pixel, 2 * pixels, colour);
}

static void draw_blocks(Chart *chart)
{
    FeatureId *ids = NULL;
    world_find_parcels(chart->world, chart->area, PARCEL_BLOCK, &ids);
    list_each (id, ids) {
        const Parcel *block = world_parcel(chart->world, *id);
        fill_box(chart, block->bounds, map_district_colour(block->district));
    }
    arrfree(ids);
}

static void draw_roads(Chart *chart, double extra_pixels, Colour colour)
{
    FeatureId *roads = NULL;
    world_find_roads(chart->world, chart->area, &roads);
    list_each (id, roads) {
        const Road *road = world_road(chart->world, *id);
        const Vec2 *points = road->points;
        double width = road->width * chart->scale + extra_pixels;
        for (ptrdiff_t i = 1; i < arrlen(points); i++)
            raster_line(&chart->image, pixel_of(chart, points[i - 1]), pixel_of(chart, points[i]),
                        width, colour);
    }
    arrfree(roads);
}

static void draw_solids(Chart *chart)
{
    Solid *solids = NULL;
    world_find_solids(chart->world, chart->area, &solids);
    list_each (solid, solids) {
        if (solid->kind == SOLID_BUILDING)
            fill_box(chart, aabb_grow(solid->box, -0.3), map_roof_colour(solid->height));
        else
            fill_dot(chart, aabb_centre(solid->box), map_dot(solid->kind).radius * chart->scale,
                     colour_hex(map_dot(solid->kind).colour));
    }
    arrfree(solids);
}

static void draw_label(Chart *chart, Font *font, Vec2 position, const char *text)
{
    FontStyle type = {(int)clamp(60 * chart->scale, 12, 34), true};
    vec2s middle = pixel_of(chart, position);
    double half = font_width(font, type, text) / 2;
    raster_line(&chart->image, v2(middle.x - half, middle.y), v2(middle.x + half, middle.y),
                type.size * 1.4, colour_faded(MAP_ROAD, 0.85));
    raster_text(&chart->image, font, type,
                v2(middle.x - half, middle.y + type.size * FONT_CAP_HEIGHT / 2), MAP_INK, text);
}

static void draw_names(Chart *chart)
{
    Font *font = font_new(false);
    Town *towns = NULL;
    world_find_towns(chart->world, chart->area, &towns);
    list_each (town, towns) {
        Vec2 middle = aabb_centre(town->bounds);
        draw_label(chart, font, vec2_lerp(middle, (Vec2){middle.x, town->bounds.min.z}, 0.6),
                   town->name);
    }
    arrfree(towns);
    font_free(font);
}

Image map_picture(World *world, Vec2 centre, double radius, int side)
{
    Chart chart = {image_new(side, side), world, aabb_around(centre, radius), side / (2 * radius)};
    fill_box(&chart, chart.area, MAP_MEADOW);
    draw_blocks(&chart);
    draw_roads(&chart, 1.5, MAP_VERGE);
    draw_roads(&chart, 0, MAP_ROAD);
    draw_solids(&chart);
    draw_names(&chart);
    fill_dot(&chart, world_source(world)->start.position, 9, MAP_ROAD);
    fill_dot(&chart, world_source(world)->start.position, 6, MAP_MARK);
    return chart.image;
}
