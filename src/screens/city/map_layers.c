#include "screens/city/map_layers.h"

#include "core/list.h"
#include "ui/canvas/paint.h"
#include "view/map/map_colours.h"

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

// Each reaches the middle of its streets, so that their smooth edges hide its hard ones.
static void paint_blocks(const Chart *chart, const Town *town, double depth)
{
    list_each (block, town->blocks) {
        Rect ground = {rect_centre(town_junction(town, block->junctions.min)),
                       rect_centre(town_junction(town, block->junctions.max))};
        if (aabb_touches(rect_box(ground), chart->view))
            chart_box(chart, rect_box(ground),
                      deepened(map_district_colour(block->district), depth));
    }
}

void map_paint_land(const Chart *chart, World *world, double depth)
{
    if (!town_covers(world_town_at(world, chart->centre), rect_covering(chart->view)))
        chart_box(chart, chart->view, deepened(MAP_MEADOW, depth));
    Rect regions = world_regions(chart->view);
    for (int x = regions.min.x; x <= regions.max.x; x++)
        for (int z = regions.min.z; z <= regions.max.z; z++)
            paint_blocks(chart, world_town(world, (Vec2i){{x, z}}), depth);
}

// Where a stroke that comes to a junction ends: at its far side, and `extra` metres more.
static Vec2 far_side(const Town *town, Vec2i junction, Direction way, double extra)
{
    Aabb edge = rect_box(rect_strip(town_junction(town, junction), way, 0));
    return pose_point((Pose){aabb_centre(edge), direction_heading(way)}, extra, 0);
}

// One stroke for each unbroken run of streets along a line.
static void paint_street_line(const Chart *chart, const Town *town, Axis axis, int line,
                              double extra, Colour colour)
{
    Direction way = direction_along(axis);
    double width = to_metres(town->lines[axis_across(axis)][line].width) * chart->scale + extra;
    double overhang = extra / chart->scale / 2;
    Vec2i first = {0};
    first.on[axis_across(axis)] = line;
    while (first.on[axis] < town->line_count.on[axis]) {
        Vec2i last = first;
        while (town_has_street(town, last, way))
            last.on[axis]++;
        if (last.on[axis] > first.on[axis]) {
            Vec2 ends[] = {far_side(town, first, direction_turned(way, 2), overhang),
                           far_side(town, last, way, overhang)};
            chart_line(chart, ends, 2, width, colour);
        }
        first = spot_moved(last, way, 1);
    }
}

static void paint_country_road(const Chart *chart, const CountryRoad *road, double extra,
                               Colour colour)
{
    if (!aabb_touches(rect_box(road->bounds), chart->view))
        return;
    Vec2 *points = NULL;
    list_each (point, road->points)
        arrput(points, spot_position(*point));
    double width = fmax(to_metres(COUNTRY_ROAD_WIDTH) * chart->scale, THINNEST_COUNTRY_ROAD);
    chart_line(chart, points, arrlen(points), width + extra, colour);
    arrfree(points);
}

void map_paint_roads(const Chart *chart, World *world, double extra, Colour colour)
{
    Rect regions = world_regions(chart->view);
    for (int x = regions.min.x; x <= regions.max.x; x++) {
        for (int z = regions.min.z; z <= regions.max.z; z++) {
            Vec2i region = {{x, z}};
            for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
                const Town *town = world_town(world, region);
                for (int line = 0; line < town->line_count.on[axis_across(axis)]; line++)
                    paint_street_line(chart, town, axis, line, extra, colour);
            }
            // A road between two regions in view is left to the one to its north or west.
            for (Direction way = NORTH; way <= WEST; way++)
                if (direction_sign(way) > 0 ||
                    region.on[direction_axis(way)] == rect_edge(regions, way))
                    paint_country_road(chart, world_country_road(world, region, way), extra,
                                       colour);
        }
    }
}

void map_paint_route(const Chart *chart, const Guide *guide, double most)
{
    Vec2 *line = NULL;
    guide_line(guide, most, &line);
    // What has yet to be planned is a thin line, straight there.
    ptrdiff_t planned = arrlen(line);
    if (guide->falls_short && planned > 2 && guide->to - guide->from <= most)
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
