#include "screens/challenge/challenge_opening.h"

#include "screens/city/town_loader.h"
#include "screens/editing/save_prompt.h"
#include "screens/track/track_editor.h"

// The set-up that the player chose for their own races is left as it was.
static void race_track(Shell *shell, const Challenge *challenge, bool autopilot)
{
    RaceDef chosen = shell->race_setup.def, *def = &shell->race_setup.def;
    *def = RACE_DEF_DEFAULT;
    def->rules = RULES_TIME_ATTACK;
    def->weather = challenge->weather;
    def->autopilot = autopilot;
    Screen *editor = track_editor_new(shell, track_copy(&challenge->track), NULL);
    shell_replace(shell, editor);

    // The editor lends the vehicle only while the race is being made.
    editor->lends_vehicle = true;
    editor->lent_vehicle = challenge->vehicle;
    shell_open(shell, SCREEN_RACE, &(ScreenArgs){.race = {editor, .challenge = challenge}});
    editor->lends_vehicle = false;
    Screen *race = shell_top(shell);
    race->lends_vehicle = true;
    race->lent_vehicle = challenge->vehicle;
    race->weather = NULL;
    *def = chosen;
}

static void enter_track(Shell *shell, void *path)
{
    Challenge challenge = {0};
    g_autoptr(GError) error = NULL;
    if (!challenge_read(&challenge, path, &error))
        shell_report_file_error(shell, path, error);
    else if (challenge.venue.kind == VENUE_CIRCUITS)
        race_track(shell, &challenge, false);
    challenge_free(&challenge);
}

// The file is read first, so that a bad one never prompts the player to discard unsaved work.
void challenge_open(Shell *shell, const ScreenArgs *args)
{
    const char *path = args->challenge.path;
    Challenge challenge = {0};
    g_autoptr(GError) error = NULL;
    if (!challenge_read(&challenge, path, &error)) {
        shell_report_file_error(shell, path, error);
    } else if (challenge.venue.kind == VENUE_CIRCUITS) {
        challenge_free(&challenge);
        save_prompt_before_leaving(shell, enter_track, g_strdup(path));
    } else {
        town_loader_start(shell, trip_to_challenge(shell, challenge, path));
    }
}

bool challenge_open_first(Shell *shell, const char *path, bool autopilot, GError **error)
{
    Challenge challenge = {0};
    if (!challenge_read(&challenge, path, error))
        return false;
    if (challenge.venue.kind == VENUE_CIRCUITS) {
        race_track(shell, &challenge, autopilot);
        challenge_free(&challenge);
        return true;
    }
    Trip trip = trip_to_challenge(shell, challenge, path);
    trip.autopilot = autopilot;
    World *world = trip_load(&trip, error);
    Screen *level = world ? trip_arrive(&trip, world, shell, error) : NULL;
    trip_free(&trip);
    if (level)
        shell_push(shell, level);
    return level != NULL;
}
