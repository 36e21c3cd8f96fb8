#include "ui/canvas/paint.h"

#include <assert.h>

#include "core/list.h"

#define GROUND ((Colour){44, 76, 66, 255})
#define GRID_INK ((Colour){214, 255, 226, 22})
#define FINEST_GRID 14.0  // points between lines, where they have faded right out
#define STRIP_SPACING 4.0 // points; strip points that are closer are skipped
#define STRIP_COLUMNS 4   // vertices across a strip; the outer two are clear, for antialiasing
#define DISC_CORNERS 48   // at most

// Adds vertices of one colour to the overlay's mesh.
typedef struct {
    const Canvas *canvas;
    Mesh *mesh;
    Vertex vertex;
} Brush;

static Brush brush_new(const Canvas *canvas, Colour colour)
{
    Overlay *overlay = canvas->painter.overlay;
    Glyph solid = font_disc(overlay->font, 0);
    return (Brush){
        .canvas = canvas,
        .mesh = &overlay->mesh,
        .vertex = {.uv = v2(solid.x + 0.5, solid.y + 0.5),
                   .colour = colour_faded(colour, canvas->painter.opacity)},
    };
}

// `nudge` is in pixels.
static uint32_t add_corner(const Brush *brush, Vec2 position, Vec2 nudge, bool clear)
{
    vec2s point = canvas_point(brush->canvas, position);
    double scale = brush->canvas->painter.scale;
    Vertex vertex = brush->vertex;
    vertex.colour.a = clear ? 0 : vertex.colour.a;
    return mesh_vertex(brush->mesh, vertex,
                       v3(point.x * scale + nudge.x, point.y * scale + nudge.z, 0), v3(0, 0, 1));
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

// Narrows `shares` of the way along a segment to those between two limits on one axis.
static bool clip_axis(double from, double to, double min, double max, double shares[2])
{
    if (from == to)
        return from >= min && from <= max;
    double a = (min - from) / (to - from), b = (max - from) / (to - from);
    shares[0] = fmax(shares[0], fmin(a, b));
    shares[1] = fmin(shares[1], fmax(a, b));
    return shares[0] <= shares[1];
}

// In doubles, since a float cannot hold the far end of a long line at a close zoom.
static bool clip(Aabb box, Vec2 from, Vec2 to, double shares[2])
{
    shares[0] = 0;
    shares[1] = 1;
    return clip_axis(from.x, to.x, box.min.x, box.max.x, shares) &&
           clip_axis(from.z, to.z, box.min.z, box.max.z, shares);
}

void canvas_paint_line(const Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour)
{
    double shares[2];
    if (!clip(aabb_grow(canvas_view(canvas), width / canvas->scale), from, to, shares))
        return;
    vec2s ends[] = {canvas_point(canvas, vec2_lerp(from, to, shares[0])),
                    canvas_point(canvas, vec2_lerp(from, to, shares[1]))};
    paint_line(&canvas->painter, ends, 2, width, colour);
}

typedef struct {
    StripPoint point;
    Vec2 across; // unit vector to the right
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

// Adds the cross-section that lies a share of the way from one to the next.
static void add_section(const Canvas *canvas, const Section *from, const Section *to, double share,
                        double extra, bool joins_last)
{
    const Painter *painter = &canvas->painter;
    Vec2 middle = vec2_lerp(from->point.position, to->point.position, share);
    Vec2 across = vec2_lerp(from->across, to->across, share);
    Brush brush = brush_new(canvas, colour_mix(from->point.colour, to->point.colour, share));
    double width = lerp(from->point.width, to->point.width, share) * canvas->scale + extra;
    double half = fmax(1, width * painter->scale) / 2; // pixels
    const double offsets[STRIP_COLUMNS] = {-half - 0.5, 0.5 - half, half - 0.5, half + 0.5};
    for (int column = 0; column < STRIP_COLUMNS; column++) {
        bool is_edge = column == 0 || column == STRIP_COLUMNS - 1;
        uint32_t last = add_corner(&brush, middle, vec2_scale(across, offsets[column]), is_edge);
        if (joins_last && column > 0)
            mesh_quad(brush.mesh, last - 1, last, last - STRIP_COLUMNS, last - STRIP_COLUMNS - 1);
    }
}

void canvas_paint_strip(const Canvas *canvas, const StripPoint *points, int count, bool closed,
                        double extra)
{
    if (canvas->painter.opacity == 0)
        return;
    Section *sections = sections_of(points, count, closed, STRIP_SPACING / canvas->scale);
    int kept = (int)arrlen(sections);
    Aabb view = canvas_view(canvas);
    bool unbroken = false;
    for (int i = 0; i < kept - !closed; i++) {
        const Section *from = &sections[i], *to = &sections[(i + 1) % kept];
        double margin = fmax(from->point.width, to->point.width) + (extra + 1) / canvas->scale;
        double shares[2];
        bool shows =
            clip(aabb_grow(view, margin), from->point.position, to->point.position, shares);
        if (shows && (!unbroken || shares[0] > 0))
            add_section(canvas, from, to, shares[0], extra, false);
        if (shows)
            add_section(canvas, from, to, shares[1], extra, true);
        unbroken = shows && shares[1] == 1;
    }
    arrfree(sections);
}

// ---- Filled shapes

// The step that moves both edges at a corner one unit to their right; less, at a sharp one.
static Vec2 mitre_at(const Vec2 *corners, int count, int i, bool closed)
{
    int before = closed ? (i + count - 1) % count : MAX(i - 1, 0);
    int after = closed ? (i + 1) % count : MIN(i + 1, count - 1);
    Vec2 sum = vec2_add(vec2_unit(vec2_sub(corners[i], corners[before])),
                        vec2_unit(vec2_sub(corners[after], corners[i])));
    return vec2_right(vec2_scale(sum, 2 / fmax(vec2_dot(sum, sum), 1)));
}

// The rim fades out over one pixel. `inwards` is 1 if the hub is on its right, and -1 if not.
static void fill_rim(const Brush *brush, Vec2 hub, const Vec2 *rim, int count, bool closed,
                     double inwards)
{
    assert(count >= 2);
    uint32_t middle = add_corner(brush, hub, (Vec2){0}, false);
    for (int i = 0; i < count + closed; i++) {
        Vec2 in = vec2_scale(mitre_at(rim, count, i % count, closed), inwards / 2);
        uint32_t inner = add_corner(brush, rim[i % count], in, false);
        uint32_t outer = add_corner(brush, rim[i % count], vec2_scale(in, -1), true);
        if (i == 0)
            continue;
        mesh_triangle(brush->mesh, middle, inner - 2, inner);
        mesh_quad(brush->mesh, inner - 2, outer - 2, outer, inner);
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
    Brush brush = brush_new(canvas, colour);
    fill_rim(&brush, middle, corners, count, true, copysign(1, area));
}

void canvas_fill_fan(const Canvas *canvas, Vec2 hub, const Vec2 *rim, int count, Colour colour)
{
    Brush brush = brush_new(canvas, colour);
    fill_rim(&brush, hub, rim, count, false, 1);
}

void canvas_fill_tile(const Canvas *canvas, const Vec2 corners[4], Colour colour)
{
    Brush brush = brush_new(canvas, colour);
    uint32_t last = 0;
    for (int i = 0; i < 4; i++)
        last = add_corner(&brush, corners[i], (Vec2){0}, false);
    mesh_quad(brush.mesh, last - 3, last - 2, last - 1, last);
}

void canvas_fill_box(const Canvas *canvas, Aabb box, Colour colour)
{
    Aabb view = aabb_grow(canvas_view(canvas), 2 / canvas->scale);
    if (!aabb_touches(view, box) || box.min.x > box.max.x || box.min.z > box.max.z)
        return;
    Vec2 min = aabb_nearest(view, box.min), max = aabb_nearest(view, box.max);
    canvas_fill(canvas, (Vec2[]){min, {max.x, min.z}, max, {min.x, max.z}}, 4, colour);
}

void canvas_fill_disc(const Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    Vec2 corners[DISC_CORNERS];
    int count =
        (int)clamp(6 * sqrt(radius * canvas->scale * canvas->painter.scale), 6, DISC_CORNERS);
    for (int i = 0; i < count; i++)
        corners[i] = vec2_add_scaled(centre, vec2_from_heading(TAU * i / count), radius);
    canvas_fill(canvas, corners, count, colour);
}

void canvas_outline(const Canvas *canvas, const Vec2 *corners, int count, double width,
                    Colour colour)
{
    Brush brush = brush_new(canvas, colour);
    double half = fmax(1, width * canvas->painter.scale) / 2;
    const double offsets[] = {-half - 0.5, 0.5 - half, half - 0.5, half + 0.5};
    for (int i = 0; i <= count; i++) {
        Vec2 mitre = mitre_at(corners, count, i % count, true);
        for (int column = 0; column < 4; column++) {
            uint32_t last = add_corner(&brush, corners[i % count],
                                       vec2_scale(mitre, offsets[column]), column % 3 == 0);
            if (i > 0 && column > 0)
                mesh_quad(brush.mesh, last - 1, last, last - 4, last - 5);
        }
    }
}
