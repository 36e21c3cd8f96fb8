// Pixels for a shader to read. The renderer uploads them on first use and after each change.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    // If set, the rest is zero. The renderer decodes this embedded PNG, and no pixels are kept.
    const char *asset;

    int width, height;
    int channels; // 1 or 4
    uint8_t *pixels;
    bool floats;    // each pixel is one float, which takes four channels
    bool mipmapped; // for what is seen from afar; it also repeats
    bool clamped;   // it does not repeat, even so
    int id;
    int revision; // raise it after changing pixels

    // For one that is filled from the top down: the rows above these are final, and those below are
    // blank, so neither need be uploaded again. Both are 0 in any other.
    int open_top, open_bottom;
} Texture;

// Filled with zeros.
Texture texture_new(int width, int height, int channels);
Texture texture_new_floats(int width, int height);

static inline float *texture_floats(const Texture *texture)
{
    return (void *)texture->pixels;
}

// From an embedded PNG.
Texture texture_load(const char *asset_name);

// The next smaller mipmap. After 1 by 1, its `pixels` is NULL.
Texture texture_halved(const Texture *texture);

void texture_free(Texture *texture);
