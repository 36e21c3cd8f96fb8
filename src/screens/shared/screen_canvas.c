#include "screens/shared/screen_canvas.h"

#include "screens/shell/shell.h"

Canvas screen_canvas(const Screen *screen)
{
    Shell *shell = screen->shell;
    return screen->kind->canvas(screen, shell_painter(shell, &shell->scratch_overlay, shell->size));
}

Canvas screen_canvas_in_frame(const Screen *screen, Frame *frame)
{
    Size picture = {frame->width, frame->height};
    return screen->kind->canvas(screen, shell_painter(screen->shell, &frame->overlay, picture));
}

ViewParams screen_canvas_view_params(Screen *screen, G_GNUC_UNUSED double blend)
{
    Canvas canvas = screen_canvas(screen);
    return (ViewParams){.viewpoint = canvas_viewpoint(&canvas)};
}
