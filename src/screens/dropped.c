#include "screens/dropped.h"

#include "core/xml.h"
#include "screens/race/race_level.h"
#include "screens/studio/studio_screen.h"
#include "store/file.h"

static bool is_scene(const char *path)
{
    g_autoptr(GBytes) contents = file_read(path, NULL);
    return contents && xml_has_root(contents, "scene");
}

// The file is tried first, so that nobody is asked to give up their work for a bad one.
void open_dropped(Shell *shell, const char *path)
{
    Track track = {0};
    Scene scene = {0};
    g_autoptr(GError) error = NULL;
    bool for_studio = is_scene(path);
    if (!(for_studio ? studio_read(&scene, path, &error) : race_level_read(&track, path, &error)))
        shell_complain(shell, path, error);
    else if (for_studio)
        studio_enter(shell, path);
    else
        race_level_enter(shell, path, (RaceEntry){shell->race, shell->mouse_drives});
    scene_free(&scene);
    track_free(&track);
}
