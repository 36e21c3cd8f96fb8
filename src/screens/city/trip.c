#include "screens/city/trip.h"

#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "screens/city/city_screen.h"
#include "screens/city/events/event_progress.h"
#include "screens/shell/level_files.h"

#define MAX_TOWN_PATHS 6 // since each has to be read whole to tell whether it is the one

static TrafficSide side_of(bool keeps_left)
{
    return keeps_left ? SIDE_LEFT : SIDE_RIGHT;
}

// Only the recent seeds' words are remembered, but a title holds them too.
static void recall_words(Profile *profile, const char *title)
{
    Land land;
    const char *words = seed_split_label(title, &land), *space = strchr(title, ' ');
    if (words || space)
        named_seeds_add(&profile->named_seeds, words ? words : space + 1);
}

Trip trip_to_venue(Shell *shell, const Venue *venue, const char *event)
{
    Trip trip = {.venue = {venue->key, venue->visit}, .event = g_strdup(event)};
    if (venue->key.kind == VENUE_SEED) {
        trip.world.seed = venue->key.seed;
        recall_words(shell->profile, venue->visit.title);
    } else {
        trip.world.path = g_strdup(venue->visit.path);
        trip.world.town = (RealTownOptions){side_of(venue->visit.keeps_left),
                                            shell_setting(shell, SETTING_ADDED_ROWS)};
    }
    return trip;
}

static void add_town_path(GPtrArray *paths, const char *path)
{
    if (path && paths->len < MAX_TOWN_PATHS && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        g_ptr_array_add(paths, g_strdup(path));
}

// A browser saves a second map.osm as "map (1).osm", and a friend may send it packed.
static void add_namesakes(GPtrArray *paths, const char *folder, const char *file)
{
    g_autofree char *stem = g_strndup(file, strcspn(file, "."));
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_prefix(name, stem) && level_is_town_name(name))
            add_town_path(paths, path);
    }
}

static GPtrArray *town_paths(const Profile *profile, const Challenge *challenge, const char *path)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *beside = g_build_filename(folder, challenge->town_file, NULL);
    const Venue *known = logbook_find(profile->logbook, challenge->venue);
    add_town_path(paths, known ? known->visit.path : NULL);
    add_town_path(paths, beside);
    list_each (town, profile->recent_towns)
        if (g_str_equal(town->name, challenge->town_name))
            add_town_path(paths, town->path);
    add_namesakes(paths, folder, challenge->town_file);
    return paths;
}

Trip trip_to_challenge(const Shell *shell, Challenge challenge, const char *path)
{
    Trip trip = {.challenge = challenge, .challenge_path = g_strdup(path)};
    if (challenge.venue.kind == VENUE_SEED) {
        trip.world.seed = challenge.venue.seed;
    } else {
        trip.world.town = (RealTownOptions){side_of(challenge.keeps_left), challenge.adds_rows};
        trip.town_paths = town_paths(shell->profile, &challenge, path);
    }
    return trip;
}

void trip_free(Trip *trip)
{
    world_def_free(&trip->world);
    challenge_free(&trip->challenge);
    g_free(trip->event);
    g_free(trip->challenge_path);
    g_clear_pointer(&trip->town_paths, g_ptr_array_unref);
}

const char *trip_file(const Trip *trip)
{
    return trip->challenge_path ? trip->challenge_path : trip->world.path;
}

static World *find_town(Trip *trip, GError **error)
{
    const Challenge *challenge = &trip->challenge;
    for (guint i = 0; i < trip->town_paths->len; i++) {
        WorldDef def = {.path = trip->town_paths->pdata[i], .town = trip->world.town};
        World *world = world_load(&def, NULL);
        if (world && world_seed(world).number == challenge->venue.seed.number) {
            trip->world = world_def_copy(&def);
            return world;
        }
        g_clear_pointer(&world, world_free);
    }
    error_set(error, ERROR_FAILURE,
              "%s is raced in %s%s: ask its sender for their file “%s”, and put that in the same "
              "folder",
              trip->challenge_path, challenge->town_name,
              trip->town_paths->len > 0 ? ", on a map that differs from yours" : "",
              challenge->town_file);
    return NULL;
}

World *trip_load(Trip *trip, GError **error)
{
    return trip->town_paths ? find_town(trip, error) : world_load(&trip->world, error);
}

Screen *trip_arrive(const Trip *trip, World *world, Shell *shell, GError **error)
{
    CityScreenDef def = {.world = world, .world_def = trip->world, .autopilot = trip->autopilot};
    const Visit *visit = &trip->venue.visit;
    if (trip->challenge_path) {
        def.challenge = &trip->challenge;
        def.event = trip->challenge.event;
    } else if (visit->time > 0 && seed_equal(world_venue(world).seed, trip->venue.key.seed)) {
        def.resumed = visit;
        def.event = trip->event;
    } else if (visit->time > 0) {
        shell_notify(shell, "The file of %s has changed, so it starts afresh", visit->title);
    }
    def.skip_fly_in = def.resumed || def.event;
    Screen *level = city_screen_new(&def, shell);
    if (def.challenge && !level->lends_vehicle) {
        screen_free(level);
        error_set(error, ERROR_FAILURE,
                  "%s is of an event that has another route here: both players need the same "
                  "version of Warren",
                  trip->challenge_path);
        return NULL;
    }
    if (def.resumed && seed_equal(shell->last_drive.key.seed, trip->venue.key.seed))
        shell_offer_drive(shell, NULL);
    return level;
}
