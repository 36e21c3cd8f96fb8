#include "screens/map/map_markers.h"

#include "core/list.h"
#include "ui/canvas/paint.h"

#define ROUTE_WIDTH 5.0 // points
#define ROUTE_COLOUR colour_hex(0xff8a14)
#define EDGE_SHADE 0.46 // of a way's colour
#define BOLD_STROKE 0.3 // of an icon, above which its ends are rounded
#define MARKER_COLOUR colour_hex(0xe8482c)
#define PLAYER_COLOUR colour_hex(0x1c6cf0)

void map_paint_way(const Canvas *canvas, const Vec2 *points, int count, Colour colour)
{
    canvas_paint_polyline(
        canvas, points, count,
        (LineStyle){.width = ROUTE_WIDTH + 2, .colour = colour_scaled(colour, EDGE_SHADE)});
    canvas_paint_polyline(canvas, points, count,
                          (LineStyle){.width = ROUTE_WIDTH, .colour = colour});
}

void map_paint_route(const Canvas *canvas, const Guide *guide, double max_length)
{
    Vec2 *line = NULL;
    guide_line(guide, max_length, &line);
    // What has yet to be planned is a thin line, straight there.
    int planned = (int)arrlen(line);
    if (guide->is_partial && planned > 2 && guide->to - guide->from <= max_length)
        canvas_paint_polyline(canvas, &line[--planned - 1], 2,
                              (LineStyle){.width = ROUTE_WIDTH / 3,
                                          .colour = colour_scaled(ROUTE_COLOUR, EDGE_SHADE)});
    map_paint_way(canvas, line, planned, ROUTE_COLOUR);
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

// At a map's sizes, lines that overhang a little pass for round ones.
void map_paint_icon(const Painter *painter, vec2s point, double size, const Icon *icon,
                    Colour colour)
{
    Canvas local = {.painter = *painter, .area = area_around(point, 0, 0), .scale = size};
    for (const IconStroke *listed = icon->strokes; listed->count > 0; listed++) {
        IconStroke stroke = icon_stroke_points(listed);
        const Vec2 *points = stroke.points;
        bool is_bold = stroke.width > BOLD_STROKE;
        LineStyle style = {stroke.width * size, is_bold ? 0 : stroke.width * size / 4, colour};
        if (stroke.is_filled)
            canvas_fill(&local, points, stroke.count, colour);
        for (int i = 0; i < stroke.count - !stroke.is_filled; i++)
            canvas_paint_polyline(&local, (Vec2[]){points[i], points[(i + 1) % stroke.count]}, 2,
                                  style);
        for (int i = 0; is_bold && i < stroke.count; i++)
            canvas_fill_disc(&local, points[i], stroke.width / 2, colour);
    }
}

vec2s map_point_within_rim(const Canvas *canvas, Vec2 position)
{
    Vec2 offset = vec2_sub(position, canvas->centre);
    double rim = canvas->round.radius > 0 ? canvas->round.radius / canvas->scale : INFINITY;
    return canvas_point(
        canvas, vec2_add_scaled(canvas->centre, vec2_unit(offset), fmin(vec2_length(offset), rim)));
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
