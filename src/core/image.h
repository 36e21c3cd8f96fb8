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
