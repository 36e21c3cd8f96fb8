#include "draw/texture.h"

#include <assert.h>
#include <glib.h>
#include <stb_image.h>
#include <string.h>

#include "core/asset.h"
#include "draw/mesh.h"

Texture texture_new(int width, int height, int channels)
{
    uint8_t *pixels = g_malloc0_n((size_t)width * (size_t)height, (size_t)channels);
    return (Texture){.width = width,
                     .height = height,
                     .channels = channels,
                     .pixels = pixels,
                     .id = resource_id()};
}

Texture texture_new_floats(int width, int height)
{
    Texture texture = texture_new(width, height, sizeof(float));
    texture.floats = true;
    return texture;
}

Texture texture_load(const char *asset_name)
{
    const Asset *png = asset_find(asset_name);
    int width = 0, height = 0;
    uint8_t *pixels = stbi_load_from_memory(png->bytes, (int)png->size, &width, &height, NULL, 4);
    assert(pixels);
    Texture texture = texture_new(width, height, 4);
    texture.mipmapped = true;
    memcpy(texture.pixels, pixels, (size_t)width * (size_t)height * 4);
    stbi_image_free(pixels);
    return texture;
}

Texture texture_halved(const Texture *texture)
{
    if (texture->width == 1 && texture->height == 1)
        return (Texture){0};
    int channels = texture->channels;
    Texture half = texture_new(MAX(1, texture->width / 2), MAX(1, texture->height / 2), channels);
    size_t row = (size_t)texture->width * (size_t)channels;
    size_t right = texture->width > 1 ? (size_t)channels : 0, below = texture->height > 1 ? row : 0;
    uint8_t *out = half.pixels;
    for (size_t y = 0; y < (size_t)half.height; y++) {
        const uint8_t *in = texture->pixels + 2 * y * row;
        for (int x = 0; x < half.width; x++, in += right)
            for (int channel = 0; channel < channels; channel++, in++)
                *out++ = (uint8_t)((in[0] + in[right] + in[below] + in[below + right] + 2) / 4);
    }
    return half;
}

void texture_free(Texture *texture)
{
    g_free(texture->pixels);
    *texture = (Texture){0};
}
