// A copy of unsaved work that outlives a crash. Its owner holds a lock beside it, which the system
// drops when the process ends, so a copy that can be locked has been left behind.
#pragma once

#include <stdbool.h>

#include "store/saver.h"

typedef struct {
    Saver *saver;
    const char *folder; // under data_path("recovery")
    char *path;         // of the copy; NULL while there is none
    int lock;
} Recovery;

// Writes in the background.
void recovery_keep(Recovery *recovery, GBytes *contents, const char *ending);

// Takes over a copy that was left behind. False if there is none.
bool recovery_claim(Recovery *recovery, const char *ending);

// Whether there is one to claim, in a folder under data_path("recovery").
bool recovery_is_waiting(const char *folder, const char *ending);

// Leaves the copy for another time.
void recovery_release(Recovery *recovery);

void recovery_discard(Recovery *recovery);
