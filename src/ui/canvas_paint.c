#include "ui/canvas_paint.h"

#include "core/list.h"

#define GROUND ((Colour){44, 76, 66, 255})
#define GRID_INK ((Colour){214, 255, 226, 22})
#define FINEST_GRID 14.0 // points between lines, where they have faded right out
#define RUNG_SPACING 4.0 // points; closer rungs are skipped
#define RAILS 4          // along a strip; the outer two are clear, which smooths its edges

static void paint_grid(const Canvas *canvas, double step, double strength)
{
    const Painter *painter = &canvas->painter;
    Aabb view = canvas_view(canvas);
    Colour ink = colour_faded(GRID_INK, strength);
    double hair = fmax(1, round(painter->scale)) / painter->scale;
    for (long i = lround(ceil(view.min.x / step)); (double)i * step < view.max.x; i++) {
        vec2s at = canvas_point(canvas, (Vec2){(double)i * step, view.min.z});
        paint_panel(painter, (Area){at.x, 0, hair, painter->height}, 0, ink);
    }
    for (long i = lround(ceil(view.min.z / step)); (double)i * step < view.max.z; i++) {
        vec2s at = canvas_point(canvas, (Vec2){view.min.x, (double)i * step});
        paint_panel(painter, (Area){0, at.y, painter->width, hair}, 0, ink);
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

void canvas_paint_scale_bar(const Canvas *canvas, vec2s from, double most)
{
    const Painter *painter = &canvas->painter;
    double room = most / canvas->scale, decade = pow(10, floor(log10(room)));
    double metres = decade * (room >= 5 * decade ? 5 : room >= 2 * decade ? 2 : 1);
    double length = metres * canvas->scale;
    paint_panel(painter, (Area){from.x, from.y - 2, length, 2}, 0, UI_INK);
    for (int end = 0; end < 2; end++)
        paint_panel(painter, (Area){from.x + end * (length - 2), from.y - UI_GRID, 2, UI_GRID}, 0,
                    UI_INK);
    g_autofree char *text =
        metres < 1000 ? g_strdup_printf("%g m", metres) : g_strdup_printf("%g km", metres / 1000);
    paint_text(painter, from.x + length / 2, from.y - 1.75 * UI_GRID, ALIGN_CENTRE, TEXT_SMALL,
               UI_INK, text);
}

// Narrows `shares` of the way along a segment to those between two limits on one axis.
static bool clip_axis(double from, double to, double least, double most, double shares[2])
{
    if (from == to)
        return from >= least && from <= most;
    double a = (least - from) / (to - from), b = (most - from) / (to - from);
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
    Rung rung;
    Vec2 across; // a unit to the right
} Section;

// The rungs that are far enough apart to tell from each other, and always the last.
static Section *sections_of(const Rung *rungs, int count, bool closed, double spacing)
{
    Section *sections = NULL;
    for (int i = 0; i < count; i++)
        if (i == 0 || i == count - 1 ||
            vec2_distance(rungs[i].position, arrlast(sections).rung.position) >= spacing)
            arrput(sections, (Section){rungs[i]});
    int kept = (int)arrlen(sections);
    for (int i = 0; i < kept; i++) {
        int before = closed ? (i + kept - 1) % kept : MAX(i - 1, 0);
        int after = closed ? (i + 1) % kept : MIN(i + 1, kept - 1);
        sections[i].across = vec2_right(
            vec2_unit(vec2_sub(sections[after].rung.position, sections[before].rung.position)));
    }
    return sections;
}

// Adds the cross-section that lies a share of the way from one to the next.
static void add_section(const Canvas *canvas, const Section *from, const Section *to, double share,
                        double extra, bool joins_last)
{
    const Painter *painter = &canvas->painter;
    Mesh *mesh = &painter->overlay->mesh;
    Glyph solid = font_disc(painter->overlay->font, 0);
    vec2s middle = canvas_point(canvas, vec2_lerp(from->rung.position, to->rung.position, share));
    Vec2 across = vec2_lerp(from->across, to->across, share);
    Colour colour = colour_mix(from->rung.colour, to->rung.colour, share);
    double width = lerp(from->rung.width, to->rung.width, share) * canvas->scale + extra;
    double half = fmax(1, width * painter->scale) / 2; // pixels
    const double offsets[RAILS] = {-half - 0.5, 0.5 - half, half - 0.5, half + 0.5};
    for (int rail = 0; rail < RAILS; rail++) {
        bool is_edge = rail == 0 || rail == RAILS - 1;
        Vertex brush = {.uv = v2(solid.x + 0.5, solid.y + 0.5),
                        .colour = colour_faded(colour, is_edge ? 0 : painter->opacity)};
        uint32_t last = mesh_vertex(mesh, brush,
                                    v3(middle.x * painter->scale + across.x * offsets[rail],
                                       middle.y * painter->scale + across.z * offsets[rail], 0),
                                    v3(0, 0, 1));
        if (joins_last && rail > 0)
            mesh_quad(mesh, last - 1, last, last - RAILS, last - RAILS - 1);
    }
}

void canvas_paint_strip(const Canvas *canvas, const Rung *rungs, int count, bool closed,
                        double extra)
{
    if (canvas->painter.opacity == 0)
        return;
    Section *sections = sections_of(rungs, count, closed, RUNG_SPACING / canvas->scale);
    int kept = (int)arrlen(sections);
    Aabb view = canvas_view(canvas);
    bool unbroken = false;
    for (int i = 0; i < kept - !closed; i++) {
        const Section *from = &sections[i], *to = &sections[(i + 1) % kept];
        double margin = fmax(from->rung.width, to->rung.width) + (extra + 1) / canvas->scale;
        double shares[2];
        bool shows = clip(aabb_grow(view, margin), from->rung.position, to->rung.position, shares);
        if (shows && (!unbroken || shares[0] > 0))
            add_section(canvas, from, to, shares[0], extra, false);
        if (shows)
            add_section(canvas, from, to, shares[1], extra, true);
        unbroken = shows && shares[1] == 1;
    }
    arrfree(sections);
}

static void paint_shape(const Painter *painter, vec2s point, HandleShape shape, double radius,
                        Colour colour)
{
    if (shape != HANDLE_DIAMOND) {
        paint_dot(painter, point, radius, colour);
        return;
    }
    // A slanting line as wide as it is long.
    vec2s ends[] = {glms_vec2_subs(point, (float)radius / 2),
                    glms_vec2_adds(point, (float)radius / 2)};
    paint_line(painter, ends, 2, radius * M_SQRT2, colour);
}

void paint_handle(const Painter *painter, vec2s point, HandleStyle style, bool hovered)
{
    if (painter->opacity == 0)
        return;
    double radius = style.radius + 1.5 * (hovered || style.selected);
    if (hovered || style.selected)
        paint_dot(painter, point, radius + 7, colour_faded(UI_INK, 0.25));
    paint_shape(painter, point, style.shape, radius + (radius < 4 ? 1 : 2), UI_DARK_INK);
    paint_shape(painter, point, style.shape, radius, style.selected ? UI_ACCENT : style.colour);
}

void paint_crosshair(const Painter *painter, vec2s point)
{
    paint_arc(painter, point, 1.5 * UI_GRID, 0, TAU, 4, UI_DARK_INK);
    paint_arc(painter, point, 1.5 * UI_GRID, 0, TAU, 2, UI_INK);
    paint_dot(painter, point, 1.5, UI_INK);
}
