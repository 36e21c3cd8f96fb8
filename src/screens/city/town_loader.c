#include "screens/city/town_loader.h"

#include <stdatomic.h>

#include "core/list.h"
#include "screens/city/city_screen.h"
#include "screens/editing/save_prompt.h"
#include "ui/paint/text.h"
#include "ui/popups.h"

#define WIDTH (46 * UI_GRID)
#define HEIGHT UI_ROW
#define START_REACH 700.0 // metres round the start whose tiles the first frame would wait for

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

static void fill_start(World *world)
{
    Vec2i *tiles = NULL;
    world_find_tiles(world, aabb_around(world_source(world)->start.position, START_REACH), &tiles);
    list_each (coords, tiles)
        world_tile(world, *coords);
    arrfree(tiles);
}

static void *load(void *loader)
{
    TownLoader *self = loader;
    self->world = world_load(&self->def, &self->error);
    if (self->world && world_source(self->world)->fills_slowly)
        fill_start(self->world);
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
    g_autofree char *name = self->def.path
                                ? g_filename_display_basename(self->def.path)
                                : profile_seed_text(screen->shell->profile, self->def.seed);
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

// Takes over the definition.
static void start_loading(Shell *shell, WorldDef def, bool waits)
{
    static const ScreenKind KIND = {
        .name = "opening", .widgets = widgets, .tick = tick, .destroy = destroy};
    TownLoader *self = screen_new(&KIND, sizeof *self);
    self->screen.handles_drops = true; // by ignoring them
    self->def = def;
    self->thread = g_thread_new("town", load, self);
    shell_push(shell, &self->screen);
    if (waits || shell->is_scripted)
        finish(self);
}

// A classic world is ready before the dialog could be read.
void town_loader_open_seed(Shell *shell, const ScreenArgs *args)
{
    start_loading(shell, (WorldDef){.seed = args->city.seed}, args->city.seed.land == LAND_CLASSIC);
}

void town_loader_open_file(Shell *shell, const ScreenArgs *args)
{
    WorldDef def = {.path = g_canonicalize_filename(args->real_town.path, NULL),
                    .town.add_rows = shell_setting(shell, SETTING_ADDED_ROWS)};
    if (world_def_equal(&def, &shell->world)) // it keeps any side that was forced on it
        def.town.side = shell->world.town.side;
    start_loading(shell, def, false);
}
