// Writes to the disk on one background thread, in the order asked, so that no frame waits for it.
// Call these functions from one thread, and never from a job.
#pragma once

#include <glib.h>

typedef struct Saver Saver;

// Runs on the saver's thread, and frees its data. Returns a notice for the player, which the saver
// then owns, or NULL.
typedef char *SaverJob(void *data);

// The thread starts with the first job.
Saver *saver_new(void);

// Finishes the work first.
void saver_free(Saver *saver);

void saver_run(Saver *saver, SaverJob *job, void *data);

// Atomic, and makes the folders. Takes its own reference to the contents. A run of failures
// gives one notice.
void saver_write(Saver *saver, const char *path, GBytes *contents);

// A missing file is not an error.
void saver_remove(Saver *saver, const char *path);

// The oldest message for the player, which the caller frees, or NULL.
char *saver_take_notice(Saver *saver);

// Returns once every job so far is done.
void saver_wait(Saver *saver);
