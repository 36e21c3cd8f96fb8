#include "screens/city/map_layers.h"

#include "core/list.h"
#include "ui/canvas/paint.h"
#include "view/map/map_colours.h"
#include "world/ground.h"

#define THINNEST_COUNTRY_ROAD 1.8 // points
#define ROUTE_WIDTH 5.0           // points
#define ROUTE_COLOUR colour_hex(0xff8a14)
#define ROUTE_EDGE colour_hex(0x7a3c08)
#define PLAYER_COLOUR colour_hex(0x1c6cf0)

static Colour deepened(Colour colour, double depth)
{
    return (Colour){unit_byte(pow(colour.r / 255.0, depth)),
                    unit_byte(pow(colour.g / 255.0, depth)),
                    unit_byte(pow(colour.b / 255.0, depth)), colour.a};
}

void map_paint_land(const Chart *chart, World *world, double depth)
{
    if (!world_is_built_up(world, chart->view))
        chart_box(chart, chart->view, deepened(MAP_MEADOW, depth));
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_grow(chart->view, 10), PARCEL_BLOCK, &ids);
    // Each reaches the middle of its streets, so that their smooth edges hide its hard ones.
    list_each (id, ids) {
        const Parcel *block = world_parcel(world, *id);
        chart_box(chart, block->extent, deepened(map_district_colour(block->district), depth));
    }
    arrfree(ids);
}

void map_paint_roads(const Chart *chart, World *world, double extra, Colour colour)
{
    FeatureId *ids = NULL;
    world_find_roads(world, chart->view, &ids);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        double least = road->kind == ROAD_COUNTRY ? THINNEST_COUNTRY_ROAD : 0;
        chart_line(chart, road->points, arrlen(road->points),
                   fmax(road->width * chart->scale, least) + extra, colour);
    }
    arrfree(ids);
}

void map_paint_route(const Chart *chart, const Guide *guide, double most)
{
    Vec2 *line = NULL;
    guide_line(guide, most, &line);
    // What has yet to be planned is a thin line, straight there.
    ptrdiff_t planned = arrlen(line);
    if (guide->is_partial && planned > 2 && guide->to - guide->from <= most)
        chart_line(chart, &line[--planned - 1], 2, ROUTE_WIDTH / 3, ROUTE_EDGE);
    chart_line(chart, line, planned, ROUTE_WIDTH + 2, ROUTE_EDGE);
    chart_line(chart, line, planned, ROUTE_WIDTH, ROUTE_COLOUR);
    arrfree(line);
}

void map_paint_destination(const Painter *painter, vec2s point)
{
    paint_dot(painter, point, 10, UI_INK);
    paint_dot(painter, point, 8, MAP_MARK);
    paint_dot(painter, point, 3, UI_INK);
}

// A notched arrowhead, `size` points from its middle to its tip.
static void paint_arrow(const Painter *painter, vec2s point, double angle, double size,
                        Colour colour)
{
    Canvas about = {*painter, area_around(point, 0, 0), .scale = size};
    Pose pose = {.heading = angle};
    Vec2 tip = pose_point(pose, 1.1, 0);
    Vec2 outline[] = {tip, pose_point(pose, -0.85, 0.8), pose_point(pose, -0.5, 0),
                      pose_point(pose, -0.85, -0.8)};
    canvas_fill(&about, outline, G_N_ELEMENTS(outline), colour);
}

void map_paint_player(const Painter *painter, vec2s point, double angle)
{
    paint_arrow(painter, point, angle, 12.5, UI_INK);
    paint_arrow(painter, point, angle, 8.5, PLAYER_COLOUR);
}

DistanceText distance_text(double metres)
{
    DistanceText distance;
    long tens = lround(metres / 10), hundreds = lround(metres / 100);
    if (tens < 100)
        g_snprintf(distance.text, sizeof distance.text, "%ld m", 10 * tens);
    else
        g_snprintf(distance.text, sizeof distance.text, "%ld.%ld km", hundreds / 10, hundreds % 10);
    return distance;
}
