#include "screens/city/chart.h"

#include <string.h>

#define SPOT_CORNERS 8
#define MOST_CORNERS (SPOT_CORNERS + CHART_SIDES) // each side that cuts a polygon may add one
#define RAILS 4        // along a line; the outer two are clear, which smooths its edges
#define TOLERANCE 0.35 // points that a line may move by when it is simplified

typedef struct {
    Vec2 offset; // points from the middle
    double opacity;
} Corner;

static Chart chart_new(const Painter *painter, vec2s middle, Pose pose, double scale)
{
    Glyph solid = font_disc(painter->overlay->font, 0);
    return (Chart){*painter, pose.position,
                   middle,   vec2_from_heading(pose.heading),
                   scale,    .brush.uv = v2(solid.x + 0.5, solid.y + 0.5)};
}

static void set_sides(Chart *chart, int count, double above, double beside)
{
    chart->side_count = count;
    for (int i = 0; i < count; i++) {
        chart->sides[i].normal = vec2_from_heading(TAU * i / count);
        chart->sides[i].distance = i % 2 ? beside : above;
    }
}

Chart chart_round(const Painter *painter, vec2s middle, double radius, Pose pose, double scale)
{
    Chart chart = chart_new(painter, middle, pose, scale);
    chart.view = box_around(pose.position, radius / scale);
    double inner = radius * cos(M_PI / CHART_SIDES);
    set_sides(&chart, CHART_SIDES, inner, inner);
    return chart;
}

Chart chart_of_canvas(const Canvas *canvas)
{
    const Painter *painter = &canvas->painter;
    Box view = canvas_view(canvas);
    Chart chart = chart_new(painter, area_centre(painter_area(painter)), (Pose){box_centre(view)},
                            canvas->scale);
    chart.view = view;
    set_sides(&chart, 4, painter->height / 2, painter->width / 2);
    return chart;
}

Vec2 chart_offset(const Chart *chart, Vec2 position)
{
    Vec2 away = vec2_scale(vec2_sub(position, chart->centre), chart->scale);
    return (Vec2){vec2_cross(chart->up, away), -vec2_dot(chart->up, away)};
}

vec2s chart_point(const Chart *chart, Vec2 position)
{
    Vec2 offset = chart_offset(chart, position);
    return v2(chart->middle.x + offset.x, chart->middle.y + offset.z);
}

// Keeps what lies within one side of the window. Returns how many corners are left.
static int cut(Corner *corners, int count, Vec2 normal, double distance)
{
    double beyond[MOST_CORNERS];
    int outside = 0;
    for (int i = 0; i < count; i++) {
        beyond[i] = vec2_dot(corners[i].offset, normal) - distance;
        outside += beyond[i] > 0;
    }
    if (outside == 0 || outside == count)
        return count - outside;

    Corner kept[MOST_CORNERS];
    int total = 0;
    for (int i = 0; i < count && total < MOST_CORNERS - 1; i++) {
        int next = (i + 1) % count;
        if (beyond[i] <= 0)
            kept[total++] = corners[i];
        if ((beyond[i] > 0) == (beyond[next] > 0))
            continue;
        double t = beyond[i] / (beyond[i] - beyond[next]);
        kept[total++] = (Corner){vec2_lerp(corners[i].offset, corners[next].offset, t),
                                 lerp(corners[i].opacity, corners[next].opacity, t)};
    }
    memcpy(corners, kept, (size_t)total * sizeof *kept);
    return total;
}

static void fill_convex(const Chart *chart, const Corner *outline, int count, Colour colour)
{
    Corner corners[MOST_CORNERS];
    memcpy(corners, outline, (size_t)count * sizeof *corners);
    for (int i = 0; i < chart->side_count && count > 0; i++)
        count = cut(corners, count, chart->sides[i].normal, chart->sides[i].distance);

    const Painter *painter = &chart->painter;
    Vertex brush = chart->brush;
    for (int i = 0; i < count; i++) {
        brush.colour = colour_faded(colour, corners[i].opacity * painter->opacity);
        vec3s pixel = v3((chart->middle.x + corners[i].offset.x) * painter->scale,
                         (chart->middle.y + corners[i].offset.z) * painter->scale, 0);
        uint32_t last = mesh_vertex(&painter->overlay->mesh, brush, pixel, v3(0, 0, 1));
        if (i >= 2)
            mesh_triangle(&painter->overlay->mesh, last - (uint32_t)i, last - 1, last);
    }
}

void chart_oblong(const Chart *chart, Pose pose, double length, double width, Colour colour)
{
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 corner =
            pose_point(pose, (i < 2 ? length : -length) / 2, (i % 3 ? width : -width) / 2);
        corners[i] = (Corner){chart_offset(chart, corner), 1};
    }
    fill_convex(chart, corners, 4, colour);
}

void chart_box(const Chart *chart, Box box, Colour colour)
{
    if (box_touches(box, chart->view))
        chart_oblong(chart, (Pose){box_centre(box)}, box_size(box).z, box_size(box).x, colour);
}

void chart_spot(const Chart *chart, Vec2 centre, double radius, Colour colour)
{
    if (!box_touches(box_around(centre, radius), chart->view))
        return;
    Corner corners[SPOT_CORNERS];
    for (int i = 0; i < SPOT_CORNERS; i++) {
        Vec2 way = vec2_from_heading(TAU * (i + 0.5) / SPOT_CORNERS);
        corners[i] = (Corner){chart_offset(chart, vec2_add_scaled(centre, way, radius)), 1};
    }
    fill_convex(chart, corners, SPOT_CORNERS, colour);
}

// The furthest point that a straight line can go to. A bend strays from its chord by about a
// quarter of what it strays from its first direction.
static ptrdiff_t end_of_straight(const Chart *chart, const Vec2 *points, ptrdiff_t count,
                                 ptrdiff_t from)
{
    double slack = 4 * TOLERANCE / chart->scale;
    Vec2 along = {0};
    ptrdiff_t to = from + 1;
    for (; to + 1 < count; to++) {
        Vec2 reach = vec2_sub(points[to], points[from]);
        Vec2 further = vec2_sub(points[to + 1], points[from]);
        if (vec2_dot(along, along) == 0)
            along = vec2_unit(reach);
        if (fabs(vec2_cross(along, further)) > slack ||
            vec2_dot(along, vec2_sub(further, reach)) < -slack)
            break;
    }
    return to;
}

// The step that moves both lines at a joint one unit to their right; less, at a sharp one.
static Vec2 mitre(Vec2 before, Vec2 after)
{
    Vec2 sum = vec2_add(before, after);
    return vec2_right(vec2_scale(sum, 2 / fmax(vec2_dot(sum, sum), 1)));
}

static void fill_stroke(const Chart *chart, const Vec2 ends[2], const Vec2 mitres[2], double width,
                        Colour colour)
{
    double pixel = 1 / chart->painter.scale, half = fmax(width, pixel) / 2;
    const double rails[RAILS] = {-half - pixel / 2, pixel / 2 - half, half - pixel / 2,
                                 half + pixel / 2};
    for (int first = 0; first < RAILS - 1; first++) {
        if (rails[first + 1] <= rails[first])
            continue;
        Corner corners[4];
        for (int i = 0; i < 4; i++) {
            int end = i / 2, rail = first + (i % 3 != 0);
            corners[i] = (Corner){vec2_add_scaled(ends[end], mitres[end], rails[rail]),
                                  rail % (RAILS - 1) != 0};
        }
        fill_convex(chart, corners, 4, colour);
    }
}

void chart_line(const Chart *chart, const Vec2 *points, ptrdiff_t count, double width,
                Colour colour)
{
    Box reach = box_grow(chart->view, (width + 1) / chart->scale);
    Vec2 before = {0};
    for (ptrdiff_t from = 0, to = end_of_straight(chart, points, count, 0); to < count;) {
        ptrdiff_t next = end_of_straight(chart, points, count, to);
        Vec2 ends[] = {chart_offset(chart, points[from]), chart_offset(chart, points[to])};
        Vec2 along = vec2_unit(vec2_sub(ends[1], ends[0]));
        Vec2 after =
            next < count ? vec2_unit(vec2_sub(chart_offset(chart, points[next]), ends[1])) : along;
        if (box_touches(box_spanning(points[from], points[to]), reach))
            fill_stroke(chart, ends,
                        (Vec2[]){mitre(from ? before : along, along), mitre(along, after)}, width,
                        colour);
        before = along;
        from = to;
        to = next;
    }
}
