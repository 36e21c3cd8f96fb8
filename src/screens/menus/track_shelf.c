#include "screens/menus/track_shelf.h"

#include "core/list.h"
#include "race/import/track_file.h"
#include "race/track/builtin_tracks.h"
#include "screens/shell/level_files.h"
#include "store/folders.h"

static int compare_labels(const void *a, const void *b)
{
    return g_utf8_collate(((const ShelfTrack *)a)->label, ((const ShelfTrack *)b)->label);
}

static ShelfTrack entry_for_file(const char *path)
{
    return (ShelfTrack){g_filename_display_basename(path), "From your files.", g_strdup(path)};
}

static void add_saved_tracks(ShelfTrack **shelf)
{
    g_autofree char *folder = data_path(TRACKS_FOLDER);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    size_t first = arrlenu(*shelf);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (track_is_file_name(name))
            arrput(*shelf, entry_for_file(path));
    }
    if (arrlenu(*shelf) > first)
        qsort(*shelf + first, arrlenu(*shelf) - first, sizeof **shelf, compare_labels);
}

ShelfTrack *track_shelf_new(const Shell *shell)
{
    ShelfTrack *shelf = NULL;
    list_each (screen, shell->screens) {
        const Track *edited = (*screen)->track;
        if (edited)
            arrput(shelf, ((ShelfTrack){g_strconcat(edited->title, " (open)", NULL),
                                        "As it stands in the editor.", .editor = *screen,
                                        .track = track_copy(edited)}));
    }
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        ShelfTrack entry = {.blurb = BUILTIN_TRACKS[i].blurb,
                            .source = g_strdup(BUILTIN_TRACKS[i].name)};
        builtin_track_load(BUILTIN_TRACKS[i].name, &entry.track);
        entry.label = g_strdup(entry.track.title);
        arrput(shelf, entry);
    }
    add_saved_tracks(&shelf);
    return shelf;
}

void track_shelf_free(ShelfTrack *shelf)
{
    list_each (entry, shelf) {
        if (entry->loaded && !entry->problem)
            course_free(&entry->course);
        track_free(&entry->track);
        g_free(entry->label);
        g_free(entry->source);
        g_free(entry->problem);
    }
    arrfree(shelf);
}

bool track_shelf_add_file(ShelfTrack **shelf, const char *path, GError **error)
{
    Track track;
    if (!level_read_track(&track, path, error))
        return false;
    ShelfTrack entry = entry_for_file(path);
    entry.track = track;
    arrins(*shelf, 0, entry);
    return true;
}

void track_shelf_load(ShelfTrack *entry)
{
    if (entry->loaded)
        return;
    g_autoptr(GError) error = NULL;
    if ((entry->track.vertices || level_read_track(&entry->track, entry->source, &error)) &&
        track_check(&entry->track, &error))
        entry->course = course_for_racing(&entry->track);
    else
        entry->problem = g_utf8_make_valid(error->message, -1);
    entry->loaded = true;
}
