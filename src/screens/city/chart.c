#include "screens/city/chart.h"

#include <string.h>

#include "core/list.h"

#define SPOT_CORNERS 8
#define MOST_CORNERS (SPOT_CORNERS + CHART_SIDES) // each side that cuts a polygon may add one
#define RAILS 4        // along a line; the outer two are clear, which smooths its edges
#define TOLERANCE 0.25 // points that a line may move by when it is simplified

typedef struct {
    Vec2 offset; // points from the middle
    double opacity;
} Corner;

static Chart chart_new(const Painter *painter, vec2s middle, Pose pose, double scale)
{
    Glyph solid = font_disc(painter->overlay->font, 0);
    return (Chart){*painter, pose.position,
                   middle,   vec2_from_heading(pose.heading),
                   scale,    .near_miss.uv = v2(solid.x + 0.5, solid.y + 0.5)};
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
    chart.view = aabb_around(pose.position, radius / scale);
    double inner = radius * cos(M_PI / CHART_SIDES);
    set_sides(&chart, CHART_SIDES, inner, inner);
    return chart;
}

Chart chart_of_canvas(const Canvas *canvas)
{
    const Painter *painter = &canvas->painter;
    Aabb view = canvas_view(canvas);
    Chart chart = chart_new(painter, area_centre(painter_area(painter)), (Pose){aabb_centre(view)},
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
    Vertex near_miss = chart->near_miss;
    for (int i = 0; i < count; i++) {
        near_miss.colour = colour_faded(colour, corners[i].opacity * painter->opacity);
        vec3s pixel = v3((chart->middle.x + corners[i].offset.x) * painter->scale,
                         (chart->middle.y + corners[i].offset.z) * painter->scale, 0);
        uint32_t last = mesh_vertex(&painter->overlay->mesh, near_miss, pixel, v3(0, 0, 1));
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

void chart_box(const Chart *chart, Aabb box, Colour colour)
{
    if (aabb_touches(box, chart->view))
        chart_oblong(chart, (Pose){aabb_centre(box)}, aabb_size(box).z, aabb_size(box).x, colour);
}

void chart_spot(const Chart *chart, Vec2 centre, double radius, Colour colour)
{
    if (!aabb_touches(aabb_around(centre, radius), chart->view))
        return;
    Corner corners[SPOT_CORNERS];
    for (int i = 0; i < SPOT_CORNERS; i++) {
        Vec2 way = vec2_from_heading(TAU * (i + 0.5) / SPOT_CORNERS);
        corners[i] = (Corner){chart_offset(chart, vec2_add_scaled(centre, way, radius)), 1};
    }
    fill_convex(chart, corners, SPOT_CORNERS, colour);
}

// Douglas and Peucker's method. Appends the points after the first that give a line its shape.
static void simplify(const Vec2 *first, const Vec2 *last, double tolerance, Vec2 **kept)
{
    const Vec2 *furthest = NULL;
    double most = tolerance * tolerance;
    for (const Vec2 *point = first + 1; point < last; point++) {
        Vec2 gap =
            vec2_sub(*point, vec2_lerp(*first, *last, segment_nearest(*first, *last, *point)));
        if (vec2_dot(gap, gap) > most) {
            most = vec2_dot(gap, gap);
            furthest = point;
        }
    }
    if (!furthest) {
        arrput(*kept, *last);
        return;
    }
    simplify(first, furthest, tolerance, kept);
    simplify(furthest, last, tolerance, kept);
}

// The step that moves both lines at a joint one point to their right; less, at a sharp one.
static Vec2 mitre_at(const Chart *chart, const Vec2 *line, ptrdiff_t joint)
{
    ptrdiff_t last = arrlen(line) - 1;
    Vec2 sum = {0};
    for (ptrdiff_t i = joint - 1; i <= joint; i++) {
        const Vec2 *from = &line[CLAMP(i, 0, last - 1)];
        Vec2 run = vec2_sub(chart_offset(chart, from[1]), chart_offset(chart, from[0]));
        sum = vec2_add(sum, vec2_unit(run));
    }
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
    if (count < 2)
        return;
    Vec2 *line = NULL;
    arrput(line, points[0]);
    simplify(points, &points[count - 1], TOLERANCE / chart->scale, &line);
    Aabb reach = aabb_grow(chart->view, (width + 1) / chart->scale);
    for (ptrdiff_t i = 1; i < arrlen(line); i++) {
        if (!aabb_touches(aabb_spanning(line[i - 1], line[i]), reach))
            continue;
        Vec2 ends[] = {chart_offset(chart, line[i - 1]), chart_offset(chart, line[i])};
        Vec2 mitres[] = {mitre_at(chart, line, i - 1), mitre_at(chart, line, i)};
        fill_stroke(chart, ends, mitres, width, colour);
    }
    arrfree(line);
}
