#include "screens/city/town_loader.h"

#include "core/list.h"
#include "screens/editing/save_prompt.h"
#include "screens/shared/opening.h"
#include "store/folders.h"

#define START_REACH 700.0 // metres round the start whose tiles the first frame would wait for

typedef struct {
    Trip trip;
    World *world;
    GError *error;
} TownLoader;

static void fill_start(World *world, Vec2 start)
{
    Vec2i *tiles = NULL;
    world_find_tiles(world, aabb_around(start, START_REACH), &tiles);
    list_each (coords, tiles)
        world_tile(world, *coords);
    arrfree(tiles);
}

static void load(void *loader)
{
    TownLoader *self = loader;
    self->world = trip_load(&self->trip, &self->error);
    const Visit *visit = &self->trip.venue.visit;
    if (self->world && world_source(self->world)->fills_slowly)
        fill_start(self->world, visit->time > 0 ? visit->pose.position
                                                : world_source(self->world)->start.position);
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
static bool finish(Shell *shell, void *loader)
{
    const TownLoader *self = loader;
    if (self->error) {
        shell_report_file_error(shell, trip_file(&self->trip), self->error);
        return false;
    }
    save_prompt_before_leaving(shell, enter_town, g_memdup2((void *)&self, sizeof(void *)));
    return true;
}

static void free_loader(void *loader)
{
    TownLoader *self = loader;
    g_clear_pointer(&self->world, world_free);
    g_clear_error(&self->error);
    trip_free(&self->trip);
    g_free(self);
}

void town_loader_start(Shell *shell, Trip trip)
{
    TownLoader *self = g_new(TownLoader, 1);
    *self = (TownLoader){.trip = trip};
    const char *file = trip_file(&trip);
    opening_start(shell,
                  file ? g_filename_display_basename(file)
                       : profile_seed_text(shell->profile, trip.world.seed),
                  (OpeningDef){.job = self,
                               .load = load,
                               .finish = finish,
                               .free = free_loader,
                               .is_quick = !file && trip.world.seed.land == LAND_CLASSIC});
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
