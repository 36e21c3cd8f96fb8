#include "screens/studio/file_import.h"

#include "screens/editing/document.h"
#include "screens/map/junction_picker.h"
#include "screens/shared/opening.h"
#include "screens/shell/level_files.h"
#include "screens/studio/editor/commands.h"
#include "screens/studio/editor/tools.h"
#include "store/file.h"

typedef struct {
    Studio *studio;
    char *path;
    bool replaces;

    // What the thread makes of the file.
    World *world;
    Underlay underlay;
    GError *error;
} FileImport;

static void start_afresh(Studio *studio, Scene scene)
{
    studio_show_scene(studio, scene);
    tool_choose(&studio->editor, TOOL_SELECT);
    document_reset(studio->screen.document);
}

// It counts as unsaved work, since no file holds it yet.
static void take_scene(Screen *screen, Scene scene)
{
    start_afresh((Studio *)screen, scene);
    document_mark_unsaved(screen->document);
}

void studio_pick_junction(Studio *studio, World *world, bool replaces)
{
    shell_push(studio->screen.shell,
               junction_picker_new((JunctionPickerDef){.world = world,
                                                       .editor = &studio->screen,
                                                       .replaces = replaces,
                                                       .take_scene = take_scene}));
}

// Rows of made-up houses are left out, since the scene may be shown as what was there.
static void load_town(void *job)
{
    FileImport *import = job;
    import->world = world_open(import->path, (RealTownOptions){.add_rows = false}, &import->error);
}

static void load_picture(void *job)
{
    FileImport *import = job;
    level_read_picture(&import->underlay, import->path, &import->error);
}

// Nobody means to put a photograph under a lesson that they have only watched.
void studio_take_picture(Studio *studio, Underlay *underlay, bool replaces)
{
    if (replaces || scene_document_is_plain_lesson(&studio->document))
        start_afresh(studio, studio_empty_scene(studio->screen.shell));
    studio->presenting = false;
    command_add_picture(&studio->editor, *underlay);
    underlay->image = NULL;
}

static bool finish(Shell *shell, void *job)
{
    FileImport *import = job;
    if (import->error)
        shell_report_file_error(shell, import->path, import->error);
    else if (import->world)
        studio_pick_junction(import->studio, g_steal_pointer(&import->world), import->replaces);
    else
        studio_take_picture(import->studio, &import->underlay, import->replaces);
    return false;
}

static void free_import(void *job)
{
    FileImport *import = job;
    g_clear_pointer(&import->world, world_free);
    g_bytes_unref(import->underlay.image);
    g_clear_error(&import->error);
    g_free(import->path);
    g_free(import);
}

bool studio_import_file(Screen *studio, const char *path, bool replaces)
{
    bool is_town = level_is_town(path);
    if (!is_town && !level_is_picture(path))
        return false;
    FileImport *import = g_new(FileImport, 1);
    *import =
        (FileImport){.studio = (Studio *)studio, .path = g_strdup(path), .replaces = replaces};
    opening_start(studio->shell, g_filename_display_basename(path),
                  (OpeningDef){.job = import,
                               .load = is_town ? load_town : load_picture,
                               .finish = finish,
                               .free = free_import});
    return true;
}
