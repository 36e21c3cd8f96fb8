#include "screens/city/town_loader.h"

#include <stdatomic.h>

#include "core/list.h"
#include "screens/editing/save_prompt.h"
#include "store/folders.h"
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
    char *name;      // of what is being opened
    GThread *thread; // NULL once it has been joined
    double seconds;

    // The thread's, until it has finished.
    Trip trip;
    World *world;
    GError *error;
    atomic_bool finished;
} TownLoader;

static void fill_start(World *world, Vec2 start)
{
    Vec2i *tiles = NULL;
    world_find_tiles(world, aabb_around(start, START_REACH), &tiles);
    list_each (coords, tiles)
        world_tile(world, *coords);
    arrfree(tiles);
}

static void *load(void *loader)
{
    TownLoader *self = loader;
    self->world = trip_load(&self->trip, &self->error);
    const Visit *visit = &self->trip.venue.visit;
    if (self->world && world_source(self->world)->fills_slowly)
        fill_start(self->world, visit->time > 0 ? visit->pose.position
                                                : world_source(self->world)->start.position);
    self->finished = true;
    return NULL;
}

// `loader` holds a pointer to it, since the prompt frees what it is given.
static void enter_town(Shell *shell, void *loader)
{
    TownLoader *self = *(TownLoader **)loader;
    Screen *level = trip_arrive(&self->trip, g_steal_pointer(&self->world), shell, &self->error);
    if (level)
        shell_replace(shell, level);
    else
        shell_report_file_error(shell, trip_file(&self->trip), self->error);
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
    shell_report_file_error(shell, trip_file(&self->trip), self->error);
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
    paint_label(&ui->painter, area, ALIGN_LEFT, TEXT_BODY, UI_FAINT_INK, self->name);
}

static void destroy(Screen *screen)
{
    TownLoader *self = (TownLoader *)screen;
    g_clear_pointer(&self->thread, g_thread_join);
    g_clear_pointer(&self->world, world_free);
    g_clear_error(&self->error);
    trip_free(&self->trip);
    g_free(self->name);
}

void town_loader_start(Shell *shell, Trip trip)
{
    static const ScreenKind KIND = {
        .name = "opening", .widgets = widgets, .tick = tick, .destroy = destroy};
    TownLoader *self = screen_new(&KIND, sizeof *self);
    self->screen.handles_drops = true; // by ignoring them
    self->trip = trip;
    self->name = trip_file(&trip) ? g_filename_display_basename(trip_file(&trip))
                                  : profile_seed_text(shell->profile, trip.world.seed);
    self->thread = g_thread_new("town", load, self);
    shell_push(shell, &self->screen);
    // A classic world is ready before the dialog could be read.
    if ((!trip_file(&trip) && trip.world.seed.land == LAND_CLASSIC) || shell->is_scripted)
        finish(self);
}

void town_loader_open_seed(Shell *shell, const ScreenArgs *args)
{
    town_loader_start(shell, (Trip){.world.seed = args->city.seed});
}

void town_loader_open_file(Shell *shell, const ScreenArgs *args)
{
    WorldDef def = {.path = g_canonicalize_filename(args->real_town.path, NULL),
                    .town.add_rows = shell_setting(shell, SETTING_ADDED_ROWS)};
    if (world_def_equal(&def, &shell->world)) // it keeps any side that was forced on it
        def.town.side = shell->world.town.side;
    town_loader_start(shell, (Trip){.world = def});
}

void town_loader_open_venue(Shell *shell, const ScreenArgs *args)
{
    const Venue *venue = args->venue.venue;
    const char *path = venue->visit.path;
    if (venue->key.kind == VENUE_SEED || (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))) {
        town_loader_start(shell, trip_to_venue(shell, venue, args->venue.event));
        return;
    }
    g_autofree char *shown = path ? path_for_display(path) : g_strdup("The town’s file");
    shell_notify(
        shell,
        "%s has been moved or deleted. Open it from the City page, and your medals will be there.",
        shown);
    shell_play_cue(shell, CUE_REFUSE);
}
