#include "core/image.h"

#include <stb_image_write.h>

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
