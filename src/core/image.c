#include "core/image.h"

#include <math.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

#include "core/error.h"

static const struct {
    const char *name;
    size_t offset;
    const char *signature;
} FORMATS[] = {
    {"PNG", 0, "\x89PNG"},   {"JPEG", 0, "\xFF\xD8\xFF"}, {"GIF", 0, "GIF8"},
    {"WebP", 8, "WEBPVP8"},  {"HEIC", 4, "ftyphei"},      {"HEIC", 4, "ftypmif1"},
    {"AVIF", 4, "ftypavif"}, {"TIFF", 0, "II*"},          {"PDF", 0, "%PDF-"},
};

Image image_new(int width, int height)
{
    return (Image){width, height, g_malloc0_n((size_t)width * (size_t)height, 3)};
}

void image_free(Image *image)
{
    g_free(image->pixels);
    *image = (Image){0};
}

static void append_bytes(void *array, void *bytes, int count)
{
    g_byte_array_append(array, bytes, (guint)count);
}

GBytes *image_encode_png(const Image *image)
{
    GByteArray *png = g_byte_array_new();
    stbi_write_png_to_func(append_bytes, png, image->width, image->height, 3, image->pixels, 0);
    return g_byte_array_free_to_bytes(png);
}

GBytes *image_encode_jpeg(const Image *image, int quality)
{
    GByteArray *jpeg = g_byte_array_new();
    stbi_write_jpg_to_func(append_bytes, jpeg, image->width, image->height, 3, image->pixels,
                           quality);
    return g_byte_array_free_to_bytes(jpeg);
}

const char *image_format(GBytes *file)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(file, &size);
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        size_t length = strlen(FORMATS[i].signature);
        if (size >= FORMATS[i].offset + length &&
            memcmp(data + FORMATS[i].offset, FORMATS[i].signature, length) == 0)
            return FORMATS[i].name;
    }
    return NULL;
}

static bool check_format(GBytes *file, GError **error)
{
    const char *format = image_format(file);
    if (g_bytes_get_size(file) == 0)
        return error_set(error, ERROR_FAILURE, "the picture is empty");
    if (!format)
        return error_set(error, ERROR_FAILURE, "the picture is neither a PNG nor a JPEG");
    return g_str_equal(format, "PNG") || g_str_equal(format, "JPEG") ||
           error_set(error, ERROR_FAILURE, "the picture is in %s format; save it as PNG or JPEG",
                     format);
}

static Image laid_on_white(const uint8_t *rgba, int width, int height)
{
    Image image = image_new(width, height);
    uint8_t *out = image.pixels;
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++, rgba += 4)
        for (int channel = 0; channel < 3; channel++)
            *out++ = (uint8_t)(255 - (255 - rgba[channel]) * rgba[3] / 255);
    return image;
}

Image image_decode(GBytes *file, int max_side, GError **error)
{
    if (!check_format(file, error))
        return (Image){0};
    const uint8_t *data = g_bytes_get_data(file, NULL);
    int size = (int)MIN(g_bytes_get_size(file), INT_MAX), width = 0, height = 0;
    bool has_header = stbi_info_from_memory(data, size, &width, &height, NULL);
    if (has_header && MAX(width, height) > max_side) {
        error_set(error, ERROR_FAILURE,
                  "the picture has %d by %d pixels, which is past the limit of %d a side", width,
                  height, max_side);
        return (Image){0};
    }
    // A header of a vast size counts as none, and only loading gives that as the reason.
    uint8_t *rgba = stbi_load_from_memory(data, size, &width, &height, NULL, 4);
    if (!rgba) {
        bool is_vast = g_strcmp0(stbi_failure_reason(), "too large") == 0;
        if (is_vast)
            error_set(error, ERROR_FAILURE, "the picture is past the limit of %d pixels a side",
                      max_side);
        else
            error_set(error, ERROR_FAILURE, "the picture is a damaged or incomplete %s",
                      image_format(file));
        return (Image){0};
    }
    Image image = laid_on_white(rgba, width, height);
    stbi_image_free(rgba);
    return image;
}

// Shrinks its rows to so many pixels, and swaps rows with columns, so that two calls do both.
static Image shrunk_and_transposed(const Image *image, int width)
{
    Image result = image_new(image->height, width);
    double step = (double)image->width / width;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < width; x++) {
            double from = x * step, to = MIN(from + step, image->width), sums[3] = {0};
            for (int source = (int)from; source < to; source++) {
                double weight = MIN(source + 1, to) - MAX(source, from);
                for (int channel = 0; channel < 3; channel++)
                    sums[channel] += weight * image_pixel(image, source, y)[channel];
            }
            for (int channel = 0; channel < 3; channel++)
                image_pixel(&result, y, x)[channel] = (uint8_t)lrint(sums[channel] / step);
        }
    return result;
}

void image_shrink(Image *image, int max_side)
{
    double factor = (double)max_side / MAX(image->width, image->height);
    if (factor >= 1)
        return;
    int height = MAX(1, (int)lround(image->height * factor));
    Image narrow = shrunk_and_transposed(image, MAX(1, (int)lround(image->width * factor)));
    image_free(image);
    *image = shrunk_and_transposed(&narrow, height);
    image_free(&narrow);
}
