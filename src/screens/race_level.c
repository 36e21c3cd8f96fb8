#include "screens/race_level.h"

#include "race/track_file.h"
#include "screens/leave.h"
#include "screens/track_editor.h"
#include "store/file.h"

bool race_level_read(Track *track, const char *path, GError **error)
{
    g_autoptr(GBytes) contents = file_read(path, error);
    return contents && track_read(track, path, contents, error);
}

bool race_level_open_file(Shell *shell, const char *path, GError **error)
{
    Track track;
    if (!race_level_read(&track, path, error))
        return false;
    leave_for(shell, track_editor_new(shell, track, path), NULL);
    return true;
}
