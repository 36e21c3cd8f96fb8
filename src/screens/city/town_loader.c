#include "screens/city/town_loader.h"

#include <stdatomic.h>

#include "screens/city/city_screen.h"
#include "screens/editing/save_prompt.h"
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
    WorldDef def;
    GThread *thread; // NULL once it has been joined
    double seconds;

    // The thread's, until it has finished.
    World *world;
    GError *error;
    atomic_bool finished;
} TownLoader;

static void *load(void *loader)
{
    TownLoader *self = loader;
    self->world = world_load(&self->def, &self->error);
    self->finished = true;
    return NULL;
}

// `loader` holds a pointer to it, since the prompt frees what it is given.
static void enter_town(Shell *shell, void *loader)
{
    TownLoader *self = *(TownLoader **)loader;
    CityScreenDef def = {.world = g_steal_pointer(&self->world), .world_def = self->def};
    shell_replace(shell, city_screen_new(&def, shell));
}

// The file is read first, so that a bad one never prompts the player to discard unsaved work.
static void finish(TownLoader *self)
{
    Shell *shell = self->screen.shell;
    g_clear_pointer(&self->thread, g_thread_join);
    if (self->world) {
        save_prompt_before_leaving(shell, enter_town, g_memdup2((void *)&self, sizeof(void *)));
        return;
    }
    shell_report_file_error(shell, self->def.path, self->error);
    self->screen.closed = true;
}

static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    TownLoader *self = (TownLoader *)screen;
    self->seconds += TICK;
    if (!self->thread) // the player has chosen to stay with unsaved work
        screen->closed = true;
    else if (self->finished)
        finish(self);
}

static void widgets(Screen *screen, Ui *ui)
{
    const TownLoader *self = (const TownLoader *)screen;
    ScreenRect area = ui_modal(ui, "Opening…", WIDTH, HEIGHT);
    double turn = self->seconds * SPINNER.speed;
    paint_arc(&ui->painter, area_centre(cut_right(&area, 3 * SPINNER.radius)), SPINNER.radius, turn,
              turn + SPINNER.sweep, SPINNER.width, UI_ACCENT);
    g_autofree char *name = g_filename_display_basename(self->def.path);
    paint_label(&ui->painter, area, ALIGN_LEFT, TEXT_BODY, UI_FAINT_INK, name);
}

static void destroy(Screen *screen)
{
    TownLoader *self = (TownLoader *)screen;
    g_clear_pointer(&self->thread, g_thread_join);
    g_clear_pointer(&self->world, world_free);
    g_clear_error(&self->error);
    world_def_free(&self->def);
}

void town_loader_open(Shell *shell, const ScreenArgs *args)
{
    static const ScreenKind KIND = {
        .name = "opening", .widgets = widgets, .tick = tick, .destroy = destroy};
    TownLoader *self = screen_new(&KIND, sizeof *self);
    self->screen.handles_drops = true; // by ignoring them
    self->def.path = g_canonicalize_filename(args->real_town.path, NULL);
    self->def.town.add_rows = shell_setting(shell, SETTING_ADDED_ROWS);
    if (world_def_equal(&self->def, &shell->world)) // it keeps any side that was forced on it
        self->def.town.side = shell->world.town.side;
    self->thread = g_thread_new("town", load, self);
    shell_push(shell, &self->screen);
    if (shell->is_scripted)
        finish(self);
}
