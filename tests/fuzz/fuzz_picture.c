// Fuzzes the import of a picture. The copy that it makes must be one that a scene may hold.
#include <stb_image.h>

#include "accident/scene/underlay.h"
#include "target.h"

#define MAX_DECODED_PIXELS 1e6 // more would slow the search

static bool is_slow_to_decode(const uint8_t *data, size_t size)
{
    int width = 0, height = 0;
    return stbi_info_from_memory(data, (int)size, &width, &height, NULL) &&
           MAX(width, height) <= IMAGE_MAX_SIDE && width * height > MAX_DECODED_PIXELS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (is_slow_to_decode(data, size))
        return 0;
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    Underlay underlay = {0};
    if (!underlay_import(&underlay, input, &error)) {
        check_refusal(error, "picture");
        return 0;
    }
    underlay_check(underlay.image, &error);
    g_assert_no_error(error);
    g_assert_true(underlay_scale(&underlay, 1));
    g_bytes_unref(underlay.image);
    return 0;
}
