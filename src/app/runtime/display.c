#include "app/runtime/display.h"

#include "draw/texture.h"
#include "screens/shell/stack.h"

static char *title_of(const Shell *shell)
{
    return g_strconcat("Warren - ", shell_level(shell)->title, NULL);
}

static void show_icon(Window *window)
{
    Texture icon = texture_load("packaging/warren.png");
    window_set_icon(window, (Size){icon.width, icon.height}, icon.pixels);
    texture_free(&icon);
}

static GlLoader open_context(Display *display, const Options *options, const Shell *shell,
                             GError **error)
{
    if (options->headless) {
        display->offscreen = offscreen_open(error);
        return display->offscreen ? offscreen_gl_address : NULL;
    }
    g_autofree char *title = title_of(shell);
    WindowDef def = {
        .title = title,
        .size = options->size,
        .scale_to_monitor = !options->has_size,
        .fullscreen = shell_setting(shell, SETTING_FULLSCREEN),
        .vsync = shell_setting(shell, SETTING_VSYNC),
    };
    display->window = window_open(&def, error);
    if (!display->window)
        return NULL;
    show_icon(display->window);
    return window_gl_address;
}

bool display_open(Display *display, const Options *options, const Shell *shell, GError **error)
{
    GlLoader loader = open_context(display, options, shell, error);
    display->renderer = loader ? renderer_new(loader, error) : NULL;
    if (!display->renderer)
        return false;
    display->frame = frame_new();
    bool software = renderer_is_software(display->renderer);
    display->tuner = auto_quality_new(software ? QUALITY_LOW : QUALITY_HIGH);
    display->is_tunable = display->window && !software && !options->script;
    return true;
}

void display_close(Display *display)
{
    g_clear_pointer(&display->frame, frame_free);
    g_clear_pointer(&display->renderer, renderer_free);
    g_clear_pointer(&display->window, window_close);
    g_clear_pointer(&display->offscreen, offscreen_close);
}

static bool is_auto(const Shell *shell)
{
    return shell_setting(shell, SETTING_QUALITY) == QUALITY_CHOICE_AUTO;
}

Quality display_quality(const Display *display, const Shell *shell)
{
    return is_auto(shell) ? display->tuner.step.quality
                          : (Quality)(shell_setting(shell, SETTING_QUALITY) - 1);
}

// Menus, plans and a video's progress say nothing of how quickly the game is drawn.
static bool shows_play(const Shell *shell)
{
    const ScreenKind *top = shell_top(shell)->kind;
    return top->tick && top->view_params && !top->draw_backdrop && !shell_level(shell)->is_plan &&
           (!shell->video_job || shell->video_job->finished);
}

void display_tune(Display *display, const Shell *shell, double seconds, bool counts)
{
    if (!display->is_tunable)
        return;
    AutoQuality *tuner = &display->tuner;
    Quality before = tuner->step.quality;
    auto_quality_set_display(tuner, window_size(display->window),
                             window_refresh_rate(display->window));
    if (counts && is_auto(shell) && shows_play(shell))
        auto_quality_add_frame(tuner, seconds);
    else
        auto_quality_skip_frame(tuner);
    display->hides_drafts |= tuner->step.quality != before;
}

void display_sync_window(Display *display, const Shell *shell)
{
    g_autofree char *title = title_of(shell);
    window_set_title(display->window, title);
    window_set_fullscreen(display->window, shell_setting(shell, SETTING_FULLSCREEN));
    window_set_vsync(display->window, shell_setting(shell, SETTING_VSYNC));
    window_capture_cursor(display->window, shell_top(shell)->captures_cursor);
}

static void fill_frame(Display *display, const Loop *loop, Size size, double blend, bool live)
{
    frame_begin(display->frame, size.width, size.height, display_quality(display, loop->shell));
    display->frame->may_defer = live && !loop->script;
    if (live && is_auto(loop->shell))
        frame_scale_scene(display->frame, auto_step_scale(display->tuner.step));
    stack_draw(loop->shell, &loop->input, blend, display->frame);
}

RenderCost display_draw(Display *display, const Loop *loop, Size size)
{
    fill_frame(display, loop, size, loop_blend(loop), display->window != NULL);
    if (!display->window)
        return renderer_draw_offscreen(display->renderer, display->frame);
    display_present(display);
    RenderCost cost = renderer_draw(display->renderer, display->frame);
    display->hides_drafts &= cost.warming;
    display->has_unpresented_frame = !display->hides_drafts;
    if (cost.warming || !renderer_is_software(display->renderer))
        display_present(display);
    return cost;
}

void display_present(Display *display)
{
    if (display->has_unpresented_frame)
        window_present(display->window);
    display->has_unpresented_frame = false;
}

bool display_capture_scene(Display *display, Screen *level, Size size, Image *image)
{
    frame_begin(display->frame, size.width, size.height, display_quality(display, level->shell));
    display->frame->may_defer = !level->shell->is_scripted;
    stack_draw_scene(level->shell, level, display->frame);
    renderer_draw_offscreen(display->renderer, display->frame);
    return renderer_read(display->renderer, image, NULL);
}

bool display_capture(Display *display, const Loop *loop, Size size, Image *image, GError **error)
{
    fill_frame(display, loop, size, 1, false);
    renderer_draw_offscreen(display->renderer, display->frame);
    return renderer_read(display->renderer, image, error);
}
