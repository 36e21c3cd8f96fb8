#include "draw/raster.h"

#include "core/geometry.h"

// The pixels that a stretch touches along one side of the image.
typedef struct {
    int first, end;
} Run;

static Run run_of(double from, double to, int side)
{
    return (Run){(int)clamp(floor(from), 0, side), (int)clamp(ceil(to), 0, side)};
}

static void paint(Image *image, int x, int y, Colour colour, double cover)
{
    uint8_t *pixel = image_pixel(image, x, y);
    Colour mixed =
        colour_mix((Colour){pixel[0], pixel[1], pixel[2]}, colour, cover * colour.a / 255);
    pixel[0] = mixed.r;
    pixel[1] = mixed.g;
    pixel[2] = mixed.b;
}

static double overlap(int pixel, double from, double to)
{
    return clamp(to - pixel, 0, 1) - clamp(from - pixel, 0, 1);
}

void raster_box(Image *image, vec2s min, vec2s max, Colour colour)
{
    Run columns = run_of(min.x, max.x, image->width), rows = run_of(min.y, max.y, image->height);
    for (int y = rows.first; y < rows.end; y++)
        for (int x = columns.first; x < columns.end; x++)
            paint(image, x, y, colour, overlap(x, min.x, max.x) * overlap(y, min.y, max.y));
}

void raster_line(Image *image, vec2s from, vec2s to, double width, Colour colour)
{
    Vec2 a = {from.x, from.y}, b = {to.x, to.y};
    Aabb reach = aabb_grow(aabb_spanning(a, b), width / 2 + 1);
    Run columns = run_of(reach.min.x, reach.max.x, image->width);
    Run rows = run_of(reach.min.z, reach.max.z, image->height);
    for (int y = rows.first; y < rows.end; y++) {
        for (int x = columns.first; x < columns.end; x++) {
            Vec2 pixel = {x + 0.5, y + 0.5};
            double distance = vec2_distance(pixel, vec2_lerp(a, b, segment_nearest(a, b, pixel)));
            paint(image, x, y, colour, clamp(width / 2 + 0.5 - distance, 0, fmin(width, 1)));
        }
    }
}

void raster_text(Image *image, Font *font, FontStyle type, vec2s pen, Colour colour,
                 const char *text)
{
    while (*text) {
        Glyph glyph = font_next_glyph(font, type, &text);
        const Texture *atlas = font_atlas(font);
        int left = (int)lroundf(pen.x) + glyph.left, top = (int)lroundf(pen.y) + glyph.top;
        Run columns = run_of(left, left + glyph.width, image->width);
        Run rows = run_of(top, top + glyph.height, image->height);
        for (int y = rows.first; y < rows.end; y++)
            for (int x = columns.first; x < columns.end; x++)
                paint(image, x, y, colour,
                      atlas->pixels[(glyph.y + y - top) * atlas->width + glyph.x + x - left] /
                          255.0);
        pen.x += (float)glyph.advance;
    }
}
