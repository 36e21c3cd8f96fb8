#include "accident/scene/underlay.h"

#include <string.h>

#include "accident/scene/exif.h"
#include "core/error.h"
#include "core/geometry/polygon.h"

#define MAX_BYTES ((size_t)UNDERLAY_MAX_MIB << 20)
#define NOMINAL_SIZE 100.0 // metres along the longer side, until the scale is set
#define DRAWING_BYTES 0.5  // for each pixel: a PNG that takes more is a photograph

// From 0 to 100. Even noise fits at the last.
static const int JPEG_QUALITIES[] = {90, 75, 50, 25, 10};

// Takes over the image.
static Image turned_upright(Image stored, ImageOrientation orientation)
{
    bool transposed = orientation.transposed;
    if (!transposed && !orientation.flips_x && !orientation.flips_y)
        return stored;
    Image upright = image_new(transposed ? stored.height : stored.width,
                              transposed ? stored.width : stored.height);
    for (int y = 0; y < stored.height; y++)
        for (int x = 0; x < stored.width; x++) {
            int column = orientation.flips_x ? stored.width - 1 - x : x;
            int row = orientation.flips_y ? stored.height - 1 - y : y;
            memcpy(image_pixel(&upright, transposed ? row : column, transposed ? column : row),
                   image_pixel(&stored, x, y), 3);
        }
    image_free(&stored);
    return upright;
}

// A drawing stays a PNG, since JPEG would blur its lines.
static GBytes *encode_within_limit(const Image *image, bool is_drawing)
{
    GBytes *file = is_drawing ? image_encode_png(image) : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(JPEG_QUALITIES); i++) {
        if (file && g_bytes_get_size(file) <= MAX_BYTES)
            break;
        g_bytes_unref(file);
        file = image_encode_jpeg(image, JPEG_QUALITIES[i]);
    }
    return file;
}

bool underlay_import(Underlay *underlay, GBytes *file, GError **error)
{
    Image image = image_decode(file, IMAGE_MAX_SIDE, error);
    if (!image.pixels)
        return false;
    bool is_drawing = g_str_equal(image_format(file), "PNG") &&
                      (double)g_bytes_get_size(file) < DRAWING_BYTES * image.width * image.height;
    image_shrink(&image, UNDERLAY_MAX_SIDE);
    image = turned_upright(image, exif_orientation(file));
    double per_pixel = NOMINAL_SIZE / MAX(image.width, image.height);
    *underlay = (Underlay){.image = encode_within_limit(&image, is_drawing),
                           .width = image.width * per_pixel,
                           .height = image.height * per_pixel};
    image_free(&image);
    return true;
}

bool underlay_check(GBytes *image, GError **error)
{
    if (g_bytes_get_size(image) > MAX_BYTES)
        return error_set(error, ERROR_FAILURE, "the picture is past the limit of %d MiB",
                         UNDERLAY_MAX_MIB);
    Image decoded = image_decode(image, UNDERLAY_MAX_SIDE, error);
    bool is_sound = decoded.pixels != NULL;
    image_free(&decoded);
    return is_sound;
}

Image underlay_decode(const Underlay *underlay)
{
    return underlay->image ? image_decode(underlay->image, UNDERLAY_MAX_SIDE, NULL) : (Image){0};
}

Vec2 underlay_point(const Underlay *underlay, double across, double down)
{
    return pose_point(underlay->pose, (0.5 - down) * underlay->height,
                      (across - 0.5) * underlay->width);
}

void underlay_corners(const Underlay *underlay, Vec2 corners[4])
{
    for (int i = 0; i < 4; i++)
        corners[i] = underlay_point(underlay, i == 1 || i == 2, i >= 2);
}

Aabb underlay_bounds(const Underlay *underlay)
{
    Vec2 corners[4];
    underlay_corners(underlay, corners);
    return underlay->image ? points_bounds(corners, 4) : AABB_EMPTY;
}

bool underlay_contains(const Underlay *underlay, Vec2 point)
{
    Vec2 up = vec2_from_heading(underlay->pose.heading);
    Vec2 offset = vec2_sub(point, underlay->pose.position);
    return underlay->image && fabs(vec2_dot(up, offset)) <= underlay->height / 2 &&
           fabs(vec2_cross(up, offset)) <= underlay->width / 2;
}

bool underlay_scale(Underlay *underlay, double factor)
{
    double width = underlay->width * factor, height = underlay->height * factor;
    bool fits =
        fmin(width, height) >= UNDERLAY_MIN_SIZE && fmax(width, height) <= UNDERLAY_MAX_SIZE;
    if (fits) {
        underlay->width = width;
        underlay->height = height;
    }
    return fits;
}
