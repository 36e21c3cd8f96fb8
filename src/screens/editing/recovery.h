// A backup of unsaved work, for recovery after a crash. Its owner holds a lock beside it, which the
// system drops when the process ends, so a backup that can be locked is an orphan.
#pragma once

#include <stdbool.h>

#include "store/saver.h"
#include "ui/undo.h"

typedef struct {
    Saver *saver;
    const char *folder; // under data_path("recovery")
    char *path;         // of the backup; NULL while there is none
    int lock;           // a file descriptor, or -1
    GBytes *attachment; // that was last written beside it, or NULL
} Recovery;

// Writes in the background. An attachment has a file of its own, written only when it changes.
void recovery_write(Recovery *recovery, Snapshot state);

// Of the backup at a path. NULL if it has none.
GBytes *recovery_read_attachment(const char *path);

// Takes ownership of an orphan. False if there is none.
bool recovery_claim(Recovery *recovery);

// Whether there is one to claim, in a folder under data_path("recovery").
bool recovery_has_orphan(const char *folder);

// Unlocks the backup, and leaves it on disk.
void recovery_release(Recovery *recovery);

// Deletes the backup.
void recovery_discard(Recovery *recovery);
