#include "screens/dropped.h"

#include "screens/race/race_level.h"

// The file is tried first, so that nobody is asked to give up their work for a bad one.
void open_dropped(Shell *shell, const char *path)
{
    Track track = {0};
    g_autoptr(GError) error = NULL;
    if (race_level_read(&track, path, &error))
        race_level_enter(shell, path, (RaceEntry){shell->race, shell->mouse_drives});
    else
        shell_complain(shell, path, error);
    track_free(&track);
}
