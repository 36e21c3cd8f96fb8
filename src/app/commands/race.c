// `warren race [TRACK]`.
#include <stdio.h>

#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "app/runtime/session.h"
#include "core/error.h"
#include "race/import/track_file.h"
#include "race/report.h"
#include "race/track/builtin_tracks.h"
#include "race/track/track_random.h"
#include "race/track/track_xml.h"
#include "screens/race/race_screen.h"
#include "screens/shell/level_files.h"
#include "screens/track/track_editor.h"
#include "store/file.h"

typedef struct {
    Track track;
    const char *path; // NULL unless it came from a file
    char *summary;    // NULL unless it was imported
} SourcedTrack;

static bool find_track(SourcedTrack *loaded, const Options *options, GError **error)
{
    const char *name = options->subject ? options->subject : BUILTIN_TRACKS->name;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (builtin_track_load(lower, &loaded->track))
        return true;
    if (g_str_equal(lower, "random")) {
        output_seed(options->world.seed);
        loaded->track = track_random(options->world.seed.number);
        return true;
    }
    if (!track_is_file_name(name) && !g_file_test(name, G_FILE_TEST_EXISTS))
        return error_set(error, ERROR_FAILURE,
                         "'%s' is neither a built-in track (see warren list) nor a file", name);
    loaded->path = name;
    return level_read_track(&loaded->track, name, options->scale, &loaded->summary, error);
}

static bool open_race(Shell *shell, const Options *options, void *context,
                      G_GNUC_UNUSED GError **error)
{
    const SourcedTrack *loaded = context;
    shell_push(shell, track_editor_new(shell, track_copy(&loaded->track), loaded->path));
    level_report_import(shell, loaded->summary);
    shell->race_setup = (RaceSetup){.def = options->race, .mouse_drives = options->mouse};
    shell_open(shell, SCREEN_RACE, &(ScreenArgs){.race.editor = shell_top(shell)});
    if (options->screenshot && !options->script)
        race_screen_skip_countdown(shell_top(shell));
    return true;
}

static bool save(const Track *track, const char *path, GError **error)
{
    g_autoptr(GBytes) xml = track_to_xml(track);
    return file_write(path, xml, error);
}

static bool report(const Track *track, const Options *options, GError **error)
{
    if (options->json)
        return output_json(race_report_json(track, options->race), error);
    g_autofree char *text = race_report_text(track, options->race);
    return output_text(text, error);
}

bool race_run(const Options *options, GError **error)
{
    SourcedTrack loaded = {0};
    bool found = find_track(&loaded, options, error);
    if (options->has_track_land)
        loaded.track.land = options->track_land;
    if (loaded.summary && (options->output || options->report))
        fprintf(stderr, "%s\n", loaded.summary);
    bool done =
        found && (!options->output || save(&loaded.track, options->output, error)) &&
        (!options->report || report(&loaded.track, options, error)) &&
        (options->output || options->report || session_run(options, open_race, &loaded, error));
    track_free(&loaded.track);
    g_free(loaded.summary);
    return done;
}
