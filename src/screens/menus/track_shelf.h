// The tracks that the Race page offers: the one being edited, the built-in ones and the player's.
#pragma once

#include "race/track/course.h"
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
} ShelfTrack;

// A list.
ShelfTrack *track_shelf_new(const Shell *shell);
void track_shelf_free(ShelfTrack *shelf);

// Puts a file at the head. A failure changes nothing.
bool track_shelf_add_file(ShelfTrack **shelf, const char *path, GError **error);

void track_shelf_load(ShelfTrack *entry);
