#include "app/display.h"

#include "app/output.h"

static GlLoader open_context(Display *display, const Options *options, const char *title,
                             GError **error)
{
    if (options->headless) {
        display->offscreen = offscreen_open(error);
        return display->offscreen ? offscreen_gl_address : NULL;
    }
    WindowDef def = {
        .title = title,
        .size = options->size,
        .fullscreen = options->fullscreen,
        .vsync = !options->no_vsync,
    };
    display->window = window_open(&def, error);
    return display->window ? window_gl_address : NULL;
}

bool display_open(Display *display, const Options *options, const char *title, GError **error)
{
    GlLoader loader = open_context(display, options, title, error);
    display->renderer = loader ? renderer_new(loader, error) : NULL;
    if (!display->renderer)
        return false;
    Quality suited = renderer_is_software(display->renderer) ? QUALITY_LOW : QUALITY_HIGH;
    display->quality = options->has_quality ? options->quality : suited;
    display->frame = frame_new();
    return true;
}

void display_close(Display *display)
{
    g_clear_pointer(&display->frame, frame_free);
    g_clear_pointer(&display->renderer, renderer_free);
    g_clear_pointer(&display->window, window_close);
    g_clear_pointer(&display->offscreen, offscreen_close);
}

static void compose(Display *display, const Loop *loop, Size size, double blend)
{
    frame_begin(display->frame, size.width, size.height, display->quality);
    loop->screen->draw(loop->screen, &loop->input, blend, display->frame);
}

RenderCost display_draw(Display *display, const Loop *loop, Size size)
{
    compose(display, loop, size, loop_blend(loop));
    if (!display->window)
        return renderer_draw_offscreen(display->renderer, display->frame);
    RenderCost cost = renderer_draw(display->renderer, display->frame);
    window_present(display->window);
    return cost;
}

bool display_save(Display *display, const Loop *loop, Size size, const char *path, GError **error)
{
    compose(display, loop, size, 1);
    renderer_draw_offscreen(display->renderer, display->frame);
    Image image = {0};
    return renderer_read(display->renderer, &image, error) && output_picture(path, image, error);
}
