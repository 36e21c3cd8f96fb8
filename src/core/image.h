// A picture in memory.
#pragma once

#include <glib.h>
#include <stdint.h>

#define IMAGE_MAX_SIDE 8192

typedef struct {
    int width, height;
    uint8_t *pixels; // red, green, blue; the top row first
} Image;

// Starts black.
Image image_new(int width, int height);
void image_free(Image *image);

static inline uint8_t *image_pixel(const Image *image, int x, int y)
{
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * 3;
}

// Encodes to memory, because stb's own file writer reports success on a full disk.
GBytes *image_encode_png(const Image *image);

// `quality` runs from 1 to 100.
GBytes *image_encode_jpeg(const Image *image, int quality);

// Such as "PNG" or "HEIC", by the start of a file. NULL if it is no known kind of picture.
const char *image_format(GBytes *file);

// From a PNG or JPEG file, with anything transparent laid on white. One of over `max_side` pixels
// is refused before it is decoded. On failure `pixels` is NULL, and the message names no file.
Image image_decode(GBytes *file, int max_side, GError **error);

// Averages it down, if need be, until neither side has over `max_side` pixels.
void image_shrink(Image *image, int max_side);
