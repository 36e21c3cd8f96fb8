#include "screens/race/race_level.h"

#include <string.h>

#include "race/builtin_tracks.h"
#include "race/track_file.h"
#include "screens/editing/leave.h"
#include "screens/race/race_screen.h"
#include "screens/track/track_editor.h"
#include "store/file.h"

bool race_level_read(Track *track, const char *path, GError **error)
{
    g_autoptr(GBytes) contents = file_read(path, error);
    return contents && track_read(track, path, contents, error);
}

void race_level_start(Shell *shell, const Track *track, RaceEntry entry)
{
    shell->race = entry.def;
    shell->mouse_drives = entry.mouse_drives;
    if (entry.races)
        shell_push(shell, race_screen_new(shell, track, false));
}

typedef struct {
    RaceEntry entry;
    char source[];
} Errand;

static void enter(Shell *shell, void *data)
{
    const Errand *errand = data;
    Track track;
    g_autoptr(GError) error = NULL;
    bool built_in = builtin_track(errand->source, &track);
    if (!built_in && !race_level_read(&track, errand->source, &error)) {
        shell_complain(shell, errand->source, error);
        return;
    }
    Screen *editor = track_editor_new(shell, track, built_in ? NULL : errand->source);
    shell_replace(shell, editor);
    race_level_start(shell, track_editor_track(editor), errand->entry);
}

void race_level_enter(Shell *shell, const char *source, RaceEntry entry)
{
    size_t size = strlen(source) + 1;
    Errand *errand = g_malloc(sizeof *errand + size);
    errand->entry = entry;
    memcpy(errand->source, source, size);
    leave_level(shell, enter, errand);
}
