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
    return (Texture){width, height, channels, pixels, .id = resource_id()};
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

void texture_free(Texture *texture)
{
    g_free(texture->pixels);
    *texture = (Texture){0};
}
