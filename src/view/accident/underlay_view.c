#include "view/accident/underlay_view.h"

#include <string.h>

#include "view/streets/street_mesher.h"

#define CELLS 24 // along each side, since haze is worked out at the vertices

void underlay_view_free(UnderlayView *view)
{
    g_clear_pointer(&view->image, g_bytes_unref);
    texture_free(&view->texture);
    mesh_free(&view->ground);
}

static Texture decode(const Underlay *underlay)
{
    Image image = underlay_decode(underlay);
    if (!image.pixels)
        return (Texture){0};
    Texture texture = texture_new(image.width, image.height, 4);
    texture.mipmapped = texture.clamped = true;
    for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++) {
        memcpy(texture.pixels + 4 * i, image.pixels + 3 * i, 3);
        texture.pixels[4 * i + 3] = UINT8_MAX;
    }
    image_free(&image);
    return texture;
}

const Texture *underlay_view_texture(UnderlayView *view, const Underlay *underlay)
{
    if (view->image != underlay->image) {
        g_bytes_unref(view->image);
        view->image = underlay->image ? g_bytes_ref(underlay->image) : NULL;
        texture_free(&view->texture);
        view->texture = decode(underlay);
    }
    return view->texture.pixels ? &view->texture : NULL;
}

void underlay_view_draw(UnderlayView *view, const Underlay *underlay, Frame *frame)
{
    frame->textures[SHADER_PHOTO] = underlay_view_texture(view, underlay);
    if (!frame->textures[SHADER_PHOTO])
        return;
    mesh_clear(&view->ground);
    for (int row = 0; row <= CELLS; row++)
        for (int column = 0; column <= CELLS; column++) {
            vec2s uv = v2((double)column / CELLS, (double)row / CELLS);
            uint32_t last = mesh_vertex(
                &view->ground, at_depth_layer((Vertex){.uv = uv}, DEPTH_STREETS - 1),
                frame_point(frame, underlay_point(underlay, uv.x, uv.y), 0), v3(0, 1, 0));
            if (row > 0 && column > 0)
                mesh_quad(&view->ground, last - 1, last, last - CELLS - 1, last - CELLS - 2);
        }
    draw_list_add_mesh(&frame->scene, SHADER_PHOTO, &view->ground, v3(0, 0, 0));
}
