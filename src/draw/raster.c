#include "draw/raster.h"

#include <string.h>

#include "core/geometry.h"
#include "core/list.h"

#define BAND_ROWS 32 // drawn at a time, so that their samples stay in the processor's cache
#define SAMPLES 8

// Within a pixel, in sixteenths: the usual pattern for 8x multisampling.
static const Vec2 SAMPLE_POSITIONS[SAMPLES] = {{9, 5},  {7, 11}, {13, 9},  {5, 3},
                                               {3, 13}, {1, 7},  {11, 15}, {15, 1}};

// Columns or rows of pixels, from `first` to just before `end`.
typedef struct {
    int first, end;
} PixelRange;

// The rectangle that is being drawn.
typedef struct {
    PixelRange columns, rows;
    Colour *samples; // by sample, then row, then column
} Band;

typedef struct {
    Vec2 corners[3]; // from the top down
    const Vertex *vertices[3];
    double twice_area; // signed
    bool is_flat;      // one colour and one texel all over
    const Texture *atlas;
} Triangle;

// The pixels within `limit` whose sample, `offset` into the pixel, lies in [from, to).
static PixelRange pixels_between(double from, double to, double offset, PixelRange limit)
{
    return (PixelRange){(int)clamp(ceil(from - offset), limit.first, limit.end),
                        (int)clamp(ceil(to - offset), limit.first, limit.end)};
}

// The samples of one row, from the band's first column.
static Colour *sample_row(const Band *band, int sample, int y)
{
    ptrdiff_t row = sample * BAND_ROWS + y - band->rows.first;
    return band->samples + row * (band->columns.end - band->columns.first);
}

// ---- Triangles

static Triangle triangle_at(const Overlay *overlay, ptrdiff_t index)
{
    Triangle triangle = {.atlas = font_atlas(overlay->font), .is_flat = true};
    const Vertex **vertices = triangle.vertices;
    for (int i = 0; i < 3; i++) {
        const Vertex *vertex = &overlay->mesh.vertices[overlay->mesh.indices[index + i]];
        int place = i;
        for (; place > 0 && vertices[place - 1]->position.y > vertex->position.y; place--)
            vertices[place] = vertices[place - 1];
        vertices[place] = vertex;
    }
    for (int i = 0; i < 3; i++) {
        triangle.corners[i] = (Vec2){vertices[i]->position.x, vertices[i]->position.y};
        triangle.is_flat &= glms_vec2_eqv(vertices[i]->uv, vertices[0]->uv) &&
                            memcmp(&vertices[i]->colour, &vertices[0]->colour, sizeof(Colour)) == 0;
    }
    triangle.twice_area = vec2_cross(vec2_sub(triangle.corners[1], triangle.corners[0]),
                                     vec2_sub(triangle.corners[2], triangle.corners[0]));
    return triangle;
}

// Its colour at the centre of a pixel, as shaders/overlay.frag gives it.
static Colour shade(const Triangle *triangle, int x, int y)
{
    Vec2 centre = {x + 0.5, y + 0.5};
    double red = 0, green = 0, blue = 0, alpha = 0, u = 0, v = 0;
    for (int i = 0; i < 3; i++) {
        const Vertex *vertex = triangle->vertices[i];
        double weight = triangle->is_flat
                            ? i == 0
                            : vec2_cross(vec2_sub(triangle->corners[(i + 1) % 3], centre),
                                         vec2_sub(triangle->corners[(i + 2) % 3], centre)) /
                                  triangle->twice_area;
        red += weight * vertex->colour.r;
        green += weight * vertex->colour.g;
        blue += weight * vertex->colour.b;
        alpha += weight * vertex->colour.a;
        u += weight * vertex->uv.x;
        v += weight * vertex->uv.y;
    }
    const Texture *atlas = triangle->atlas;
    int texel =
        (int)clamp(v, 0, atlas->height - 1) * atlas->width + (int)clamp(u, 0, atlas->width - 1);
    Colour colour = {unit_byte(red / 255), unit_byte(green / 255), unit_byte(blue / 255),
                     unit_byte(alpha / 255)};
    return colour_faded(colour, atlas->pixels[texel] / 255.0);
}

static Colour blend(Colour under, Colour over)
{
    int rest = 255 - over.a;
    return (Colour){(uint8_t)((over.r * over.a + under.r * rest + 127) / 255),
                    (uint8_t)((over.g * over.a + under.g * rest + 127) / 255),
                    (uint8_t)((over.b * over.a + under.b * rest + 127) / 255), 255};
}

// Always from the top down, so that two triangles agree exactly on an edge that they share.
static double edge_x(Vec2 top, Vec2 bottom, double y)
{
    return top.x + (bottom.x - top.x) * (y - top.z) / (bottom.z - top.z);
}

static void draw_triangle(const Band *band, const Triangle *triangle)
{
    const Vec2 *corners = triangle->corners;
    Colour flat = shade(triangle, 0, 0);
    for (int sample = 0; sample < SAMPLES; sample++) {
        Vec2 offset = vec2_scale(SAMPLE_POSITIONS[sample], 1.0 / 16);
        PixelRange rows = pixels_between(corners[0].z, corners[2].z, offset.z, band->rows);
        for (int y = rows.first; y < rows.end; y++) {
            double level = y + offset.z;
            const Vec2 *short_edge = level < corners[1].z ? corners : corners + 1;
            double a = edge_x(corners[0], corners[2], level);
            double b = edge_x(short_edge[0], short_edge[1], level);
            PixelRange span = pixels_between(MIN(a, b), MAX(a, b), offset.x, band->columns);
            Colour *pixel = sample_row(band, sample, y) + (span.first - band->columns.first);
            if (triangle->is_flat && flat.a == 255)
                for (int x = span.first; x < span.end; x++)
                    *pixel++ = flat;
            else
                for (int x = span.first; x < span.end; x++, pixel++)
                    *pixel = blend(*pixel, triangle->is_flat ? flat : shade(triangle, x, y));
        }
    }
}

// ---- Bands

static void load_band(const Band *band, const Image *image, Vec2i origin)
{
    int width = band->columns.end - band->columns.first;
    for (int y = band->rows.first; y < band->rows.end; y++) {
        const uint8_t *pixel = image_pixel(image, origin.x + band->columns.first, origin.z + y);
        Colour *row = sample_row(band, 0, y);
        for (int x = 0; x < width; x++, pixel += 3)
            row[x] = (Colour){pixel[0], pixel[1], pixel[2], 255};
        for (int sample = 1; sample < SAMPLES; sample++)
            memcpy(sample_row(band, sample, y), row, (size_t)width * sizeof *row);
    }
}

// Each pixel becomes the mean of its samples.
static void resolve_band(const Band *band, Image *image, Vec2i origin)
{
    ptrdiff_t width = band->columns.end - band->columns.first;
    for (int y = band->rows.first; y < band->rows.end; y++) {
        uint8_t *pixel = image_pixel(image, origin.x + band->columns.first, origin.z + y);
        const Colour *row = sample_row(band, 0, y);
        for (int x = 0; x < width; x++) {
            unsigned red = SAMPLES / 2, green = SAMPLES / 2, blue = SAMPLES / 2;
            for (int sample = 0; sample < SAMPLES; sample++) {
                const Colour *colour = &row[x + width * BAND_ROWS * sample];
                red += colour->r;
                green += colour->g;
                blue += colour->b;
            }
            *pixel++ = (uint8_t)(red / SAMPLES);
            *pixel++ = (uint8_t)(green / SAMPLES);
            *pixel++ = (uint8_t)(blue / SAMPLES);
        }
    }
}

// Replaces the list with the triangles that reach into a band's rows.
static void find_triangles(const Band *band, const Overlay *overlay, Triangle **found)
{
    const Mesh *mesh = &overlay->mesh;
    list_clear(*found);
    for (ptrdiff_t index = 0; index < arrlen(mesh->indices); index += 3) {
        int above = 0, below = 0;
        for (int i = 0; i < 3; i++) {
            double y = mesh->vertices[mesh->indices[index + i]].position.y;
            above += y <= band->rows.first;
            below += y >= band->rows.end;
        }
        if (above < 3 && below < 3)
            arrput(*found, triangle_at(overlay, index));
    }
}

void raster_overlay(Image *image, const Overlay *overlay, ScreenRect area)
{
    Vec2i origin = {(int)area.x, (int)area.y};
    int width = (int)fmin(area.width, image->width - area.x);
    int height = (int)fmin(area.height, image->height - area.y);
    Band band = {.columns = {0, width},
                 .samples = g_new(Colour, (size_t)width * BAND_ROWS * SAMPLES)};
    Triangle *triangles = NULL;
    for (int top = 0; top < height; top += BAND_ROWS) {
        band.rows = (PixelRange){top, MIN(top + BAND_ROWS, height)};
        find_triangles(&band, overlay, &triangles);
        if (arrlen(triangles) == 0)
            continue;
        load_band(&band, image, origin);
        list_each (triangle, triangles)
            if (triangle->twice_area != 0)
                draw_triangle(&band, triangle);
        resolve_band(&band, image, origin);
    }
    arrfree(triangles);
    g_free(band.samples);
}
