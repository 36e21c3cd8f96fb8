#include "view/map_picture.h"

#include "core/list.h"
#include "draw/raster.h"
#include "world/roads.h"

static const uint32_t MEADOW = 0xc4dca4, ROAD = 0xfffdf6, VERGE = 0x9c9888, INK = 0x2c3038;
static const uint32_t START = 0xe8482c, LOW_ROOF = 0xc49c84, HIGH_ROOF = 0x3c4c78;

static const uint32_t DISTRICTS[] = {
    [DISTRICT_TOWERS] = 0xd0d0dc,   [DISTRICT_SHOPS] = 0xecdcc8, [DISTRICT_HOUSES] = 0xd8e4b8,
    [DISTRICT_WORKS] = 0xd0ccc4,    [DISTRICT_PARK] = 0x94cc84,  [DISTRICT_SQUARE] = 0xf0c898,
    [DISTRICT_LANDMARK] = 0xf4b860,
};

// Things too small to show at their true size are dots, of this radius in metres.
static const struct {
    uint32_t colour;
    double radius;
} DOTS[] = {
    [SOLID_BUNNY] = {0xe870a0, 2.5},  [SOLID_ROBOT] = {0x3878d8, 3.5},
    [SOLID_TREE] = {0x58a058, 3},     [SOLID_LAMP] = {0x807860, 0.5},
    [SOLID_SIGNAL] = {0xc04030, 0.6}, [SOLID_FOUNTAIN] = {0x58b0e0, 4},
    [SOLID_BENCH] = {0x906848, 0.7},  [SOLID_CONTAINER] = {0xb07048, 2},
    [SOLID_SIGN] = {0x246858, 2},
};

typedef struct {
    Image image;
    World *world;
    Box area;
    double scale; // pixels to the metre
} Chart;

static vec2s pixel_of(const Chart *chart, Vec2 position)
{
    Vec2 pixel = vec2_scale(vec2_sub(position, chart->area.min), chart->scale);
    return v2(pixel.x, pixel.z);
}

static void fill_box(Chart *chart, Box box, Colour colour)
{
    raster_box(&chart->image, pixel_of(chart, box.min), pixel_of(chart, box.max), colour);
}

static void fill_dot(Chart *chart, Vec2 centre, double pixels, uint32_t colour)
{
    vec2s pixel = pixel_of(chart, centre);
    raster_line(&chart->image, pixel, pixel, 2 * pixels, colour_hex(colour));
}

static void draw_blocks(Chart *chart)
{
    ParcelId *ids = NULL;
    world_find_blocks(chart->world, chart->area, &ids);
    list_each (id, ids) {
        const Block *block = &world_town(chart->world, id->place)->blocks[id->block];
        fill_box(chart, rect_box(block->kerb), colour_hex(DISTRICTS[block->district]));
    }
    arrfree(ids);
}

static void draw_roads(Chart *chart, double extra_pixels, uint32_t colour)
{
    Road *roads = NULL;
    Vec2 *points = NULL;
    roads_find(chart->world, chart->area, &roads);
    list_each (road, roads) {
        list_clear(points);
        road_points(chart->world, *road, &points);
        double width = road_width(chart->world, *road) * chart->scale + extra_pixels;
        for (ptrdiff_t i = 1; i < arrlen(points); i++)
            raster_line(&chart->image, pixel_of(chart, points[i - 1]), pixel_of(chart, points[i]),
                        width, colour_hex(colour));
    }
    arrfree(points);
    arrfree(roads);
}

static void draw_solids(Chart *chart)
{
    Solid *solids = NULL;
    world_find_solids(chart->world, chart->area, &solids);
    list_each (solid, solids) {
        if (solid->kind == SOLID_BUILDING)
            fill_box(chart, box_grow(solid->box, -0.3),
                     colour_mix(colour_hex(LOW_ROOF), colour_hex(HIGH_ROOF),
                                clamp(log(solid->height / 6) / 3, 0, 1)));
        else
            fill_dot(chart, box_centre(solid->box), DOTS[solid->kind].radius * chart->scale,
                     DOTS[solid->kind].colour);
    }
    arrfree(solids);
}

static void draw_label(Chart *chart, Font *font, Vec2 position, const char *text)
{
    Type type = {(int)clamp(60 * chart->scale, 12, 34), true};
    vec2s middle = pixel_of(chart, position);
    double half = font_width(font, type, text) / 2;
    raster_line(&chart->image, v2(middle.x - half, middle.y), v2(middle.x + half, middle.y),
                type.size * 1.4, colour_faded(colour_hex(ROAD), 0.85));
    raster_text(&chart->image, font, type,
                v2(middle.x - half, middle.y + type.size * FONT_CAP_HEIGHT / 2), colour_hex(INK),
                text);
}

static void draw_names(Chart *chart)
{
    Font *font = font_new(false);
    Rect regions = world_regions(chart->area);
    for (int x = regions.min.x; x <= regions.max.x; x++) {
        for (int z = regions.min.z; z <= regions.max.z; z++) {
            const Town *town = world_town(chart->world, (Spot){{x, z}});
            Box bounds = rect_box(town->bounds);
            draw_label(
                chart, font,
                vec2_lerp(box_centre(bounds), (Vec2){box_centre(bounds).x, bounds.min.z}, 0.6),
                town->name);
        }
    }
    font_free(font);
}

Image map_picture(uint64_t seed, Vec2 centre, double radius, int side)
{
    Chart chart = {image_new(side, side), world_new(seed), box_around(centre, radius),
                   side / (2 * radius)};
    fill_box(&chart, chart.area, colour_hex(MEADOW));
    draw_blocks(&chart);
    draw_roads(&chart, 1.5, VERGE);
    draw_roads(&chart, 0, ROAD);
    draw_solids(&chart);
    draw_names(&chart);
    fill_dot(&chart, world_start(seed).position, 9, ROAD);
    fill_dot(&chart, world_start(seed).position, 6, START);
    world_free(chart.world);
    return chart.image;
}
