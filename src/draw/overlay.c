#include "draw/overlay.h"

#include "core/list.h"
#include "draw/brush.h"

#define MIN_UNTEXTURED_RUN 96 // indices; fewer would not repay a change of program
#define CORNER_STEPS 6

static uint32_t add_point(Overlay *overlay, vec2s point, vec2s texel, Colour colour)
{
    return mesh_vertex(&overlay->mesh, (Vertex){.uv = texel, .colour = colour},
                       v3(point.x, point.y, 0), v3(0, 0, 1));
}

// A grid of quads, whose lines fall at these pixels and show these texels.
static void add_grid(Overlay *overlay, const vec2s *pixels, const vec2s *texels, uint32_t lines,
                     Colour colour)
{
    for (uint32_t row = 0; row < lines; row++) {
        for (uint32_t column = 0; column < lines; column++) {
            uint32_t last = add_point(overlay, v2(pixels[column].x, pixels[row].y),
                                      v2(texels[column].x, texels[row].y), colour);
            if (row > 0 && column > 0)
                mesh_quad(&overlay->mesh, last - 1, last, last - lines, last - lines - 1);
        }
    }
}

void overlay_panel(Overlay *overlay, ScreenRect rect, double radius, Colour colour)
{
    vec2s first = v2(round(rect.x), round(rect.y));
    vec2s last = v2(round(rect.x + rect.width), round(rect.y + rect.height));
    float corner = floorf(fminf((float)radius, fminf(last.x - first.x, last.y - first.y) / 2));
    if (corner < 0 || colour.a == 0)
        return;
    Glyph disc = font_disc(overlay->font, (int)corner);
    vec2s start = v2(disc.x, disc.y);
    add_grid(overlay,
             (vec2s[]){first, glms_vec2_adds(first, corner), glms_vec2_subs(last, corner), last},
             (vec2s[]){start, glms_vec2_adds(start, corner), glms_vec2_adds(start, corner + 1),
                       glms_vec2_adds(start, 2 * corner + 1)},
             4, colour);
}

double overlay_text(Overlay *overlay, double x, double y, FontStyle style, Colour colour,
                    const char *text)
{
    double pen = x;
    const TextLine *line = font_line(overlay->font, style, text);
    list_each (next, line->glyphs) {
        Glyph glyph = font_glyph(overlay->font, style, next);
        vec2s corner = v2(round(pen) + glyph.left, round(y) + glyph.top);
        vec2s start = v2(glyph.x, glyph.y), size = v2(glyph.width, glyph.height);
        if (glyph.width > 0 && colour.a > 0)
            add_grid(overlay, (vec2s[]){corner, glms_vec2_add(corner, size)},
                     (vec2s[]){start, glms_vec2_add(start, size)}, 2, colour);
        pen += next->advance;
    }
    return pen - x;
}

void overlay_line(Overlay *overlay, const vec2s *points, int count, double width, Colour colour)
{
    Brush brush = brush_new(&overlay->mesh, overlay->font);
    for (int i = 0; i < count; i++) {
        vec2s along =
            glms_vec2_normalize(glms_vec2_sub(points[i + (i < count - 1)], points[i - (i > 0)]));
        StrokeSection section = {.centre = {points[i].x, points[i].y},
                                 .across = {-along.y, along.x},
                                 .width = width,
                                 .colour = colour};
        if (i == 0)
            brush_move_to(&brush, section);
        else
            brush_stroke_to(&brush, section);
    }
}

void overlay_picture(Overlay *overlay, ScreenRect rect, double radius, const Texture *picture)
{
    if (overlay->picture_count == MAX_OVERLAY_PICTURES)
        return;
    Mesh *mesh = &overlay->mesh;
    int first_index = (int)arrlen(mesh->indices);
    uint32_t first = (uint32_t)arrlen(mesh->vertices);
    for (int i = 0; i < 4 * (CORNER_STEPS + 1); i++) {
        int corner = i / (CORNER_STEPS + 1); // clockwise, from the top right
        double angle = (i - corner) * TAU / (4 * CORNER_STEPS);
        double x = (corner < 2 ? rect.width - radius : radius) + radius * sin(angle),
               y = (corner % 3 > 0 ? rect.height - radius : radius) - radius * cos(angle);
        // A picture repeats, so its outermost texels would mix with the far side's.
        vec2s uv = v2(lerp(0.01, 0.99, x / rect.width), lerp(0.01, 0.99, y / rect.height));
        uint32_t point = add_point(overlay, v2(rect.x + x, rect.y + y), uv, colour_hex(0xffffff));
        if (i >= 2)
            mesh_triangle(mesh, first, point, point - 1);
    }
    overlay->pictures[overlay->picture_count++] =
        (OverlayRun){mesh_span_from(mesh, first_index), .picture = picture};
}

void overlay_picture_quad(Overlay *overlay, const vec2s corners[4], double opacity,
                          const Texture *picture)
{
    if (overlay->picture_count == MAX_OVERLAY_PICTURES)
        return;
    Mesh *mesh = &overlay->mesh;
    int first_index = (int)arrlen(mesh->indices);
    uint32_t first = (uint32_t)arrlen(mesh->vertices);
    for (int i = 0; i < 4; i++)
        add_point(overlay, corners[i], v2(i == 1 || i == 2, i >= 2),
                  colour_faded(colour_hex(0xffffff), opacity));
    mesh_quad(mesh, first + 3, first + 2, first + 1, first);
    overlay->pictures[overlay->picture_count++] =
        (OverlayRun){mesh_span_from(mesh, first_index), .picture = picture};
}

// Only the solid texel is ever spread over a whole triangle.
static bool is_untextured(const Mesh *mesh, int first)
{
    vec2s texel = mesh->vertices[mesh->indices[first]].uv;
    return glms_vec2_eqv(texel, mesh->vertices[mesh->indices[first + 1]].uv) &&
           glms_vec2_eqv(texel, mesh->vertices[mesh->indices[first + 2]].uv);
}

static int untextured_count(const Mesh *mesh, int first)
{
    int end = first;
    while (end < arrlen(mesh->indices) && is_untextured(mesh, end))
        end += 3;
    return end - first;
}

OverlayRun overlay_run_from(const Overlay *overlay, int first)
{
    const Mesh *mesh = &overlay->mesh;
    int end = first, limit = (int)arrlen(mesh->indices);
    for (int i = overlay->picture_count - 1; i >= 0 && overlay->pictures[i].span.first >= first;
         i--) {
        limit = overlay->pictures[i].span.first;
        if (limit == first)
            return overlay->pictures[i];
    }
    while (end < limit) {
        int untextured = untextured_count(mesh, end);
        if (untextured >= MIN_UNTEXTURED_RUN)
            return (OverlayRun){.span = {first, end == first ? untextured : end - first},
                                .untextured = end == first};
        end += untextured > 0 ? untextured : 3;
    }
    return (OverlayRun){.span = {first, end - first}};
}
