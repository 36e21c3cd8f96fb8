// A backup of unsaved work, for recovery after a crash. Its owner holds a lock beside it, which the
// system drops when the process ends, so a backup that can be locked is an orphan.
#pragma once

#include <stdbool.h>

#include "store/saver.h"

typedef struct {
    Saver *saver;
    const char *folder; // under data_path("recovery")
    char *path;         // of the backup; NULL while there is none
    int lock;           // a file descriptor, or -1
} Recovery;

// Writes in the background.
void recovery_write(Recovery *recovery, GBytes *contents);

// Takes ownership of an orphan. False if there is none.
bool recovery_claim(Recovery *recovery);

// Whether there is one to claim, in a folder under data_path("recovery").
bool recovery_has_orphan(const char *folder);

// Unlocks the backup, and leaves it on disk.
void recovery_release(Recovery *recovery);

// Deletes the backup.
void recovery_discard(Recovery *recovery);
