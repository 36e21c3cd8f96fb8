// The tracks that the Race page offers: the one being edited, the built-in ones and the player's.
#pragma once

#include "race/track/track_course.h"
#include "screens/shell/shell.h"

typedef struct {
    char *label;
    const char *blurb;
    char *source;   // a built-in name or a path, unless it is in the editor
    Screen *editor; // that holds it, or NULL

    // A file is read when it is first picked.
    bool loaded;
    Track track;
    Course course;
    char *problem; // why it cannot be raced, or NULL
} TrackEntry;

// Returns a list.
TrackEntry *track_list_new(const Shell *shell);
void track_list_free(TrackEntry *tracks);

// Reads a file, and puts it first. A failure changes nothing.
bool track_list_add_file(TrackEntry **tracks, const char *path, GError **error);

// Reads the track if need be, and fills in `course` or `problem`. Only the first call does
// anything.
void track_list_load(TrackEntry *entry);
