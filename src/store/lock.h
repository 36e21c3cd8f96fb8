// Lets running games take turns at a folder. The system drops the lock of a game that dies.
#pragma once

// Waits for the folder that holds a file, since each save replaces the file itself. Where there is
// no folder or no locking, work goes on without: writes are still atomic.
int lock_folder_of(const char *path);

void unlock_folder(int lock);
