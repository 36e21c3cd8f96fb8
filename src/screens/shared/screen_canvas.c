#include "screens/shared/screen_canvas.h"

#include "screens/shell/shell.h"

Canvas flat_canvas(const Screen *screen)
{
    Shell *shell = screen->shell;
    return screen->kind->canvas(screen, shell_painter(shell, &shell->ruler, shell->size));
}

Canvas flat_canvas_in(const Screen *screen, Frame *frame)
{
    Size picture = {frame->width, frame->height};
    return screen->kind->canvas(screen, shell_painter(screen->shell, &frame->overlay, picture));
}

Shot flat_shot(Screen *screen, G_GNUC_UNUSED double blend)
{
    Canvas canvas = flat_canvas(screen);
    return (Shot){canvas_viewpoint(&canvas)};
}
