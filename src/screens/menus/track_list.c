#include "screens/menus/track_list.h"

#include "core/list.h"
#include "race/import/track_file.h"
#include "race/track/builtin_tracks.h"
#include "screens/shell/level_files.h"
#include "store/folders.h"

static int compare_labels(const void *a, const void *b)
{
    return g_utf8_collate(((const TrackEntry *)a)->label, ((const TrackEntry *)b)->label);
}

static TrackEntry entry_for_file(const char *path)
{
    return (TrackEntry){.label = g_filename_display_basename(path),
                        .blurb = "From your files.",
                        .source = g_strdup(path)};
}

static void add_saved_tracks(TrackEntry **tracks)
{
    g_autofree char *folder = data_path(TRACKS_FOLDER);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    size_t first = arrlenu(*tracks);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (track_is_file_name(name))
            arrput(*tracks, entry_for_file(path));
    }
    if (arrlenu(*tracks) > first)
        qsort(*tracks + first, arrlenu(*tracks) - first, sizeof **tracks, compare_labels);
}

TrackEntry *track_list_new(const Shell *shell)
{
    TrackEntry *tracks = NULL;
    list_each (screen, shell->screens) {
        const Track *edited = (*screen)->track;
        if (edited)
            arrput(tracks, ((TrackEntry){.label = g_strconcat(edited->title, " (open)", NULL),
                                         .blurb = "As it stands in the editor.",
                                         .editor = *screen,
                                         .track = track_copy(edited)}));
    }
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        TrackEntry entry = {.blurb = BUILTIN_TRACKS[i].blurb,
                            .source = g_strdup(BUILTIN_TRACKS[i].name)};
        builtin_track_load(BUILTIN_TRACKS[i].name, &entry.track);
        entry.label = g_strdup(entry.track.title);
        arrput(tracks, entry);
    }
    add_saved_tracks(&tracks);
    return tracks;
}

void track_list_free(TrackEntry *tracks)
{
    list_each (entry, tracks) {
        if (entry->loaded && !entry->problem)
            course_free(&entry->course);
        track_free(&entry->track);
        g_free(entry->label);
        g_free(entry->source);
        g_free(entry->problem);
    }
    arrfree(tracks);
}

bool track_list_add_file(TrackEntry **tracks, const char *path, GError **error)
{
    Track track;
    if (!level_read_track(&track, path, 1, NULL, error))
        return false;
    TrackEntry entry = entry_for_file(path);
    entry.track = track;
    arrins(*tracks, 0, entry);
    return true;
}

void track_list_load(TrackEntry *entry)
{
    if (entry->loaded)
        return;
    g_autoptr(GError) error = NULL;
    if ((entry->track.vertices ||
         level_read_track(&entry->track, entry->source, 1, NULL, &error)) &&
        track_check(&entry->track, &error))
        entry->course = course_for_racing(&entry->track);
    else
        entry->problem = g_utf8_make_valid(error->message, -1);
    entry->loaded = true;
}
