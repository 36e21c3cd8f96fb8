#include "screens/shared/opening.h"

#include <stdatomic.h>

#include "ui/paint/text.h"
#include "ui/popups.h"

#define WIDTH (46 * UI_GRID)
#define HEIGHT UI_ROW

static const struct {
    double radius, width; // points
    double sweep, speed;  // radians, and radians a second
} SPINNER = {.radius = 11, .width = 3, .sweep = 4, .speed = 6};

typedef struct {
    Screen screen;
    OpeningDef def;
    char *name;
    GThread *thread; // NULL once it has been joined
    atomic_bool has_loaded;
    double seconds;
} OpeningDialog;

static void *load(void *dialog)
{
    OpeningDialog *self = dialog;
    self->def.load(self->def.job);
    self->has_loaded = true;
    return NULL;
}

static void finish(OpeningDialog *self)
{
    g_clear_pointer(&self->thread, g_thread_join);
    if (!self->def.finish(self->screen.shell, self->def.job))
        self->screen.closed = true;
}

static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    OpeningDialog *self = (OpeningDialog *)screen;
    self->seconds += TICK;
    if (!self->thread) // the question over it has been answered
        screen->closed = true;
    else if (self->has_loaded)
        finish(self);
}

static void widgets(Screen *screen, Ui *ui)
{
    const OpeningDialog *self = (const OpeningDialog *)screen;
    ScreenRect area = ui_modal(ui, "Opening…", WIDTH, HEIGHT);
    double turn = self->seconds * SPINNER.speed;
    paint_arc(&ui->painter, area_centre(cut_right(&area, 3 * SPINNER.radius)), SPINNER.radius, turn,
              turn + SPINNER.sweep, SPINNER.width, UI_ACCENT);
    paint_label(&ui->painter, area, ALIGN_LEFT, TEXT_BODY, UI_FAINT_INK, self->name);
}

static void destroy(Screen *screen)
{
    OpeningDialog *self = (OpeningDialog *)screen;
    g_clear_pointer(&self->thread, g_thread_join);
    self->def.free(self->def.job);
    g_free(self->name);
}

void opening_start(Shell *shell, char *name, OpeningDef def)
{
    static const ScreenKind KIND = {
        .name = "opening", .widgets = widgets, .tick = tick, .destroy = destroy};
    OpeningDialog *self = screen_new(&KIND, sizeof *self);
    self->screen.handles_drops = true; // by ignoring them
    self->def = def;
    self->name = name;
    self->thread = g_thread_new("opening", load, self);
    shell_push(shell, &self->screen);
    if (def.is_quick || shell->is_scripted)
        finish(self);
}
