// Locks between running games. A lock is a descriptor, or -1 for none. The system drops the locks
// of a game that dies.
#pragma once

#include <stdbool.h>

// Locks the folder that holds a file, waiting if necessary. The folder is locked because each save
// replaces the file itself. With no folder or no locking, work goes on unlocked: writes are still
// atomic.
int lock_folder_of(const char *path);

// Makes the file if need be, and locks it unless that would mean waiting.
int lock_try(const char *path);

// Makes no file.
bool lock_is_held(const char *path);

void lock_release(int lock);
