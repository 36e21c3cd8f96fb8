#include "screens/map/map_markers.h"

#include "core/list.h"
#include "ui/canvas/paint.h"

#define ROUTE_WIDTH 5.0 // points
#define ROUTE_COLOUR colour_hex(0xff8a14)
#define ROUTE_EDGE colour_hex(0x7a3c08)
#define MARKER_COLOUR colour_hex(0xe8482c)
#define PLAYER_COLOUR colour_hex(0x1c6cf0)

void map_paint_route(const Canvas *canvas, const Guide *guide, double max_length)
{
    Vec2 *line = NULL;
    guide_line(guide, max_length, &line);
    // What has yet to be planned is a thin line, straight there.
    int planned = (int)arrlen(line);
    if (guide->is_partial && planned > 2 && guide->to - guide->from <= max_length)
        canvas_paint_polyline(canvas, &line[--planned - 1], 2,
                              (LineStyle){.width = ROUTE_WIDTH / 3, .colour = ROUTE_EDGE});
    canvas_paint_polyline(canvas, line, planned,
                          (LineStyle){.width = ROUTE_WIDTH + 2, .colour = ROUTE_EDGE});
    canvas_paint_polyline(canvas, line, planned,
                          (LineStyle){.width = ROUTE_WIDTH, .colour = ROUTE_COLOUR});
    arrfree(line);
}

void map_paint_destination(const Painter *painter, vec2s point)
{
    paint_dot(painter, point, 10, UI_INK);
    paint_dot(painter, point, 8, MARKER_COLOUR);
    paint_dot(painter, point, 3, UI_INK);
}

void map_paint_start(const Painter *painter, vec2s point)
{
    paint_dot(painter, point, 9, UI_INK);
    paint_dot(painter, point, 6, MARKER_COLOUR);
}

// A notched arrowhead, `size` points from its middle to its tip.
static void paint_arrow(const Painter *painter, vec2s point, double angle, double size,
                        Colour colour)
{
    Canvas local = {.painter = *painter, .area = area_around(point, 0, 0), .scale = size};
    Pose pose = {.heading = angle};
    Vec2 tip = pose_point(pose, 1.1, 0);
    Vec2 outline[] = {tip, pose_point(pose, -0.85, 0.8), pose_point(pose, -0.5, 0),
                      pose_point(pose, -0.85, -0.8)};
    canvas_fill(&local, outline, G_N_ELEMENTS(outline), colour);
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
