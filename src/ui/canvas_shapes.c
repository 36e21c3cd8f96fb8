#include "ui/canvas_shapes.h"

#include <assert.h>
#include <glib.h>

#define DISC_CORNERS 48 // at most

typedef struct {
    const Canvas *canvas;
    Mesh *mesh;
    Vertex brush;
} Filler;

static Filler filler_new(const Canvas *canvas, Colour colour)
{
    Overlay *overlay = canvas->painter.overlay;
    Glyph solid = font_disc(overlay->font, 0);
    return (Filler){canvas,
                    &overlay->mesh,
                    {.uv = v2(solid.x + 0.5, solid.y + 0.5),
                     .colour = colour_faded(colour, canvas->painter.opacity)}};
}

// `nudge` is in pixels.
static uint32_t add_corner(const Filler *filler, Vec2 position, Vec2 nudge, bool clear)
{
    vec2s point = canvas_point(filler->canvas, position);
    double scale = filler->canvas->painter.scale;
    Vertex brush = filler->brush;
    brush.colour.a = clear ? 0 : brush.colour.a;
    return mesh_vertex(filler->mesh, brush,
                       v3(point.x * scale + nudge.x, point.y * scale + nudge.z, 0), v3(0, 0, 1));
}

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
static void fill_rim(const Filler *filler, Vec2 hub, const Vec2 *rim, int count, bool closed,
                     double inwards)
{
    assert(count >= 2);
    uint32_t middle = add_corner(filler, hub, (Vec2){0}, false);
    for (int i = 0; i < count + closed; i++) {
        Vec2 in = vec2_scale(mitre_at(rim, count, i % count, closed), inwards / 2);
        uint32_t inner = add_corner(filler, rim[i % count], in, false);
        uint32_t outer = add_corner(filler, rim[i % count], vec2_scale(in, -1), true);
        if (i == 0)
            continue;
        mesh_triangle(filler->mesh, middle, inner - 2, inner);
        mesh_quad(filler->mesh, inner - 2, outer - 2, outer, inner);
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
    Filler filler = filler_new(canvas, colour);
    fill_rim(&filler, middle, corners, count, true, copysign(1, area));
}

void canvas_fill_fan(const Canvas *canvas, Vec2 hub, const Vec2 *rim, int count, Colour colour)
{
    Filler filler = filler_new(canvas, colour);
    fill_rim(&filler, hub, rim, count, false, 1);
}

void canvas_fill_tile(const Canvas *canvas, const Vec2 corners[4], Colour colour)
{
    Filler filler = filler_new(canvas, colour);
    uint32_t last = 0;
    for (int i = 0; i < 4; i++)
        last = add_corner(&filler, corners[i], (Vec2){0}, false);
    mesh_quad(filler.mesh, last - 3, last - 2, last - 1, last);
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

void canvas_trace(const Canvas *canvas, const Vec2 *corners, int count, double width, Colour colour)
{
    Filler filler = filler_new(canvas, colour);
    double half = fmax(1, width * canvas->painter.scale) / 2;
    const double rails[] = {-half - 0.5, 0.5 - half, half - 0.5, half + 0.5};
    for (int i = 0; i <= count; i++) {
        Vec2 mitre = mitre_at(corners, count, i % count, true);
        for (int rail = 0; rail < 4; rail++) {
            uint32_t last = add_corner(&filler, corners[i % count], vec2_scale(mitre, rails[rail]),
                                       rail % 3 == 0);
            if (i > 0 && rail > 0)
                mesh_quad(filler.mesh, last - 1, last, last - 4, last - 5);
        }
    }
}
