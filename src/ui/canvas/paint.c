#include "ui/canvas/paint.h"

#include <assert.h>

#include "core/geometry/polygon.h"
#include "core/list.h"

#define GROUND ((Colour){44, 76, 66, 255})
#define GRID_INK ((Colour){214, 255, 226, 22})
#define FINEST_GRID 14.0    // points between lines, where they have faded right out
#define STRIP_SPACING 4.0   // points; strip points that are closer are skipped
#define LINE_TOLERANCE 0.25 // points that a polyline may move by when it is simplified
#define DISC_CORNERS 48     // at most

static Vec2 point_pixel(const Canvas *canvas, vec2s point)
{
    return vec2_scale((Vec2){point.x, point.y}, canvas->painter.scale);
}

static Vec2 ground_pixel(const Canvas *canvas, Vec2 position)
{
    return point_pixel(canvas, canvas_point(canvas, position));
}

static Brush brush_for(const Canvas *canvas)
{
    Overlay *overlay = canvas->painter.overlay;
    Brush brush = brush_new(&overlay->mesh, overlay->font);
    brush.clip_centre = point_pixel(canvas, area_centre(canvas->area));
    brush.clip_radius = canvas->round.radius * canvas->painter.scale;
    return brush;
}

// The step that moves both lines at a corner one unit to their right; less, at a sharp one.
static Vec2 mitre(Vec2 in, Vec2 out)
{
    Vec2 sum = vec2_add(vec2_unit(in), vec2_unit(out));
    return vec2_right(vec2_scale(sum, 2 / fmax(vec2_dot(sum, sum), 1)));
}

// ---- Grid and scale

static void paint_grid(const Canvas *canvas, double step, double strength)
{
    const Painter *painter = &canvas->painter;
    Aabb view = canvas_view(canvas);
    Colour ink = colour_faded(GRID_INK, strength);
    double line_width = fmax(1, round(painter->scale)) / painter->scale;
    for (long i = lround(ceil(view.min.x / step)); (double)i * step < view.max.x; i++) {
        vec2s at = canvas_point(canvas, (Vec2){(double)i * step, view.min.z});
        paint_panel(painter, (ScreenRect){at.x, 0, line_width, painter->height}, 0, ink);
    }
    for (long i = lround(ceil(view.min.z / step)); (double)i * step < view.max.z; i++) {
        vec2s at = canvas_point(canvas, (Vec2){view.min.x, (double)i * step});
        paint_panel(painter, (ScreenRect){0, at.y, painter->width, line_width}, 0, ink);
    }
}

void canvas_paint_grid(const Canvas *canvas)
{
    // As the fine lines fade in, the coarse ones hand their weight over, so that nothing pops.
    double decade = log10(FINEST_GRID / canvas->scale), step = pow(10, ceil(decade));
    double grown = ceil(decade) - decade;
    paint_grid(canvas, step, grown);
    paint_grid(canvas, 10 * step, 1 - grown);
}

void canvas_paint_ground(const Canvas *canvas)
{
    paint_panel(&canvas->painter, painter_area(&canvas->painter), 0, GROUND);
    canvas_paint_grid(canvas);
}

void canvas_paint_scale_bar(const Canvas *canvas, vec2s from, double max)
{
    const Painter *painter = &canvas->painter;
    double room = max / canvas->scale, decade = pow(10, floor(log10(room)));
    double metres = decade * (room >= 5 * decade ? 5 : room >= 2 * decade ? 2 : 1);
    double length = metres * canvas->scale;
    paint_panel(painter, (ScreenRect){from.x, from.y - 2, length, 2}, 0, UI_INK);
    for (int end = 0; end < 2; end++)
        paint_panel(painter,
                    (ScreenRect){from.x + end * (length - 2), from.y - UI_GRID, 2, UI_GRID}, 0,
                    UI_INK);
    g_autofree char *text =
        metres < 1000 ? g_strdup_printf("%g m", metres) : g_strdup_printf("%g km", metres / 1000);
    paint_text(painter, from.x + length / 2, from.y - 1.75 * UI_GRID, ALIGN_CENTRE, TEXT_SMALL,
               UI_INK, text);
}

// ---- Lines and strips

// Clipped in doubles, since a float cannot hold the far end of a long line at a close zoom.
void canvas_paint_line(const Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour)
{
    Interval shown = segment_clip(from, to, aabb_grow(canvas_view(canvas), width / canvas->scale));
    if (shown.enter > shown.leave)
        return;
    vec2s ends[] = {canvas_point(canvas, vec2_lerp(from, to, shown.enter)),
                    canvas_point(canvas, vec2_lerp(from, to, shown.leave))};
    paint_line(&canvas->painter, ends, 2, width, colour);
}

// A cross-section of a strip, on the ground.
typedef struct {
    StripPoint point;
    Vec2 across; // to the right: a unit vector, or a mitre
} Section;

// The points that are far enough apart to tell from each other, and always the last.
static Section *sections_of(const StripPoint *points, int count, bool closed, double spacing)
{
    Section *sections = NULL;
    for (int i = 0; i < count; i++)
        if (i == 0 || i == count - 1 ||
            vec2_distance(points[i].position, arrlast(sections).point.position) >= spacing)
            arrput(sections, (Section){.point = points[i]});
    int kept = (int)arrlen(sections);
    for (int i = 0; i < kept; i++) {
        int before = closed ? (i + kept - 1) % kept : MAX(i - 1, 0);
        int after = closed ? (i + 1) % kept : MIN(i + 1, kept - 1);
        sections[i].across = vec2_right(
            vec2_unit(vec2_sub(sections[after].point.position, sections[before].point.position)));
    }
    return sections;
}

// The cross-section that lies a share of the way from one to the next, in pixels.
static StrokeSection section_between(const Canvas *canvas, const Section *from, const Section *to,
                                     double share, double extra)
{
    double width = lerp(from->point.width, to->point.width, share) * canvas->scale + extra;
    Colour colour = colour_mix(from->point.colour, to->point.colour, share);
    return (StrokeSection){
        .centre = ground_pixel(canvas, vec2_lerp(from->point.position, to->point.position, share)),
        .across = canvas_turn(canvas, vec2_lerp(from->across, to->across, share)),
        .width = width * canvas->painter.scale,
        .colour = colour_faded(colour, canvas->painter.opacity),
    };
}

// Strokes the parts of a list that are in view, widened by `extra` points.
static void stroke_sections(const Canvas *canvas, const Section *sections, bool closed,
                            double extra)
{
    Brush brush = brush_for(canvas);
    Aabb view = canvas_view(canvas);
    int count = (int)arrlen(sections);
    bool unbroken = false;
    for (int i = 0; i < count - !closed; i++) {
        const Section *from = &sections[i], *to = &sections[(i + 1) % count];
        double margin = fmax(from->point.width, to->point.width) + (extra + 1) / canvas->scale;
        Interval shown =
            segment_clip(from->point.position, to->point.position, aabb_grow(view, margin));
        bool shows = shown.enter <= shown.leave;
        if (shows && (!unbroken || shown.enter > 0))
            brush_move_to(&brush, section_between(canvas, from, to, shown.enter, extra));
        if (shows)
            brush_stroke_to(&brush, section_between(canvas, from, to, shown.leave, extra));
        unbroken = shows && shown.leave == 1;
    }
}

void canvas_paint_strip(const Canvas *canvas, const StripPoint *points, int count, bool closed,
                        double extra)
{
    if (canvas->painter.opacity == 0)
        return;
    Section *sections = sections_of(points, count, closed, STRIP_SPACING / canvas->scale);
    stroke_sections(canvas, sections, closed, extra);
    arrfree(sections);
}

// Douglas-Peucker. Appends the points after the first that give a line its shape.
static void simplify(const Vec2 *first, const Vec2 *last, double tolerance, Section **kept)
{
    const Vec2 *furthest = NULL;
    double max_squared = tolerance * tolerance;
    for (const Vec2 *point = first + 1; point < last; point++) {
        Vec2 gap =
            vec2_sub(*point, vec2_lerp(*first, *last, segment_nearest(*first, *last, *point)));
        if (vec2_dot(gap, gap) > max_squared) {
            max_squared = vec2_dot(gap, gap);
            furthest = point;
        }
    }
    if (!furthest) {
        arrput(*kept, (Section){.point.position = *last});
        return;
    }
    simplify(first, furthest, tolerance, kept);
    simplify(furthest, last, tolerance, kept);
}

void canvas_paint_polyline(const Canvas *canvas, const Vec2 *points, int count, LineStyle style)
{
    if (count < 2)
        return;
    Section *sections = NULL;
    arrput(sections, (Section){.point.position = points[0]});
    simplify(points, &points[count - 1], LINE_TOLERANCE / canvas->scale, &sections);
    Section *first = sections, *last = &arrlast(sections);
    Vec2 in = vec2_sub(first[1].point.position, first->point.position);
    for (Section *section = first; section <= last; section++) {
        Vec2 out =
            section < last ? vec2_sub(section[1].point.position, section->point.position) : in;
        section->across = mitre(in, out);
        section->point.colour = style.colour;
        in = out;
    }
    // To the right of `across` is backwards.
    double overhang = style.overhang / canvas->scale;
    first->point.position =
        vec2_add_scaled(first->point.position, vec2_right(first->across), overhang);
    last->point.position =
        vec2_add_scaled(last->point.position, vec2_right(last->across), -overhang);
    stroke_sections(canvas, sections, false, style.width);
    arrfree(sections);
}

// ---- Filled shapes

static Vec2 mitre_at(const Vec2 *corners, int count, int i, bool closed)
{
    int before = closed ? (i + count - 1) % count : MAX(i - 1, 0);
    int after = closed ? (i + 1) % count : MIN(i + 1, count - 1);
    return mitre(vec2_sub(corners[i], corners[before]), vec2_sub(corners[after], corners[i]));
}

// The rim fades out over one pixel. `inwards` is 1 if the hub is on its right, and -1 if not.
static void fill_rim(const Canvas *canvas, Vec2 hub, const Vec2 *rim, int count, bool closed,
                     double inwards, Colour colour)
{
    assert(count >= 2);
    Brush brush = brush_for(canvas);
    colour = colour_faded(colour, canvas->painter.opacity);
    uint32_t middle = brush_vertex(&brush, ground_pixel(canvas, hub), colour);
    for (int i = 0; i < count + closed; i++) {
        Vec2 corner = ground_pixel(canvas, rim[i % count]);
        Vec2 in = vec2_scale(mitre_at(rim, count, i % count, closed), inwards / 2);
        uint32_t inner = brush_vertex(&brush, vec2_add(corner, in), colour);
        uint32_t outer = brush_vertex(&brush, vec2_sub(corner, in), colour_faded(colour, 0));
        if (i == 0)
            continue;
        mesh_triangle(brush.mesh, middle, inner - 2, inner);
        mesh_quad(brush.mesh, inner - 2, outer - 2, outer, inner);
    }
}

void canvas_fill(const Canvas *canvas, const Vec2 *corners, int count, Colour colour)
{
    Vec2 middle = {0};
    double area = 0;
    for (int i = 0; i < count; i++) {
        middle = vec2_add_scaled(middle, corners[i], 1.0 / count);
        area += vec2_cross(vec2_sub(corners[i], corners[0]),
                           vec2_sub(corners[(i + 1) % count], corners[0]));
    }
    fill_rim(canvas, middle, corners, count, true, copysign(1, area), colour);
}

void canvas_fill_fan(const Canvas *canvas, Vec2 hub, const Vec2 *rim, int count, Colour colour)
{
    fill_rim(canvas, hub, rim, count, false, 1, colour);
}

void canvas_fill_box(const Canvas *canvas, Aabb box, Colour colour)
{
    Aabb view = aabb_grow(canvas_view(canvas), 2 / canvas->scale);
    if (!aabb_touches(view, box) || box.min.x > box.max.x || box.min.z > box.max.z)
        return;
    Vec2 min = aabb_nearest(view, box.min), max = aabb_nearest(view, box.max);
    canvas_fill(canvas, (Vec2[]){min, {max.x, min.z}, max, {min.x, max.z}}, 4, colour);
}

// Returns how many corners it took: `detail` for a radius of one pixel, and more for a larger one.
static int disc_corners(const Canvas *canvas, Vec2 centre, double radius, double detail,
                        Vec2 corners[DISC_CORNERS])
{
    int count =
        (int)clamp(detail * sqrt(radius * canvas->scale * canvas->painter.scale), 6, DISC_CORNERS);
    for (int i = 0; i < count; i++)
        corners[i] = vec2_add_scaled(centre, vec2_from_heading(TAU * i / count), radius);
    return count;
}

void canvas_fill_disc(const Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    Vec2 corners[DISC_CORNERS];
    canvas_fill(canvas, corners, disc_corners(canvas, centre, radius, 6, corners), colour);
}

void canvas_fill_hard(const Canvas *canvas, const Vec2 *corners, int count, Colour colour)
{
    Vec2 few[DISC_CORNERS];
    g_autofree Vec2 *many = count > DISC_CORNERS ? g_new(Vec2, (size_t)count) : NULL;
    Vec2 *pixels = many ? many : few;
    for (int i = 0; i < count; i++)
        pixels[i] = ground_pixel(canvas, corners[i]);
    Brush brush = brush_for(canvas);
    brush_fill(&brush, pixels, count, colour_faded(colour, canvas->painter.opacity));
}

void canvas_fill_hard_disc(const Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    Vec2 corners[DISC_CORNERS];
    canvas_fill_hard(canvas, corners, disc_corners(canvas, centre, radius, 4, corners), colour);
}

void canvas_fill_shaded(const Canvas *canvas, ShadedTriangles triangles)
{
    const Painter *painter = &canvas->painter;
    Vec2 *pixels = g_new(Vec2, (size_t)triangles.corner_count);
    Colour *colours = g_new(Colour, (size_t)triangles.corner_count);
    for (int i = 0; i < triangles.corner_count; i++) {
        pixels[i] = ground_pixel(canvas, triangles.corners[i]);
        colours[i] = painter->opacity < 1 ? colour_faded(triangles.colours[i], painter->opacity)
                                          : triangles.colours[i];
    }
    triangles.corners = pixels;
    triangles.colours = colours;
    Brush brush = brush_for(canvas);
    Aabb picture = {.max = point_pixel(canvas, v2(painter->width, painter->height))};
    brush_fill_shaded(&brush, triangles,
                      brush.clip_radius > 0 ? aabb_around(brush.clip_centre, brush.clip_radius)
                                            : picture);
    g_free(colours);
    g_free(pixels);
}

void canvas_clear(const Canvas *canvas, Colour colour)
{
    if (canvas->round.radius == 0) {
        canvas_fill_quad(canvas, convex_from_aabb(canvas_view(canvas)).corners, colour);
        return;
    }
    Brush brush = brush_for(canvas);
    brush_fill_clip(&brush, colour_faded(colour, canvas->painter.opacity));
}

void canvas_outline(const Canvas *canvas, const Vec2 *corners, int count, double width,
                    Colour colour)
{
    Brush brush = brush_for(canvas);
    for (int i = 0; i <= count; i++) {
        StrokeSection section = {.centre = ground_pixel(canvas, corners[i % count]),
                                 .across = mitre_at(corners, count, i % count, true),
                                 .width = width * canvas->painter.scale,
                                 .colour = colour_faded(colour, canvas->painter.opacity)};
        if (i == 0)
            brush_move_to(&brush, section);
        else
            brush_stroke_to(&brush, section);
    }
}
