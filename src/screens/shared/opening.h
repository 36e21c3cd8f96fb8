// The dialog that shows while something is opened on a thread, so that the window never freezes.
#pragma once

#include "screens/shell/shell.h"

typedef struct {
    void *job; // the thread's, until `load` returns
    void (*load)(void *job);

    // On the main thread. Returns true to keep the job under a question that it has pushed.
    bool (*finish)(Shell *shell, void *job);
    GDestroyNotify free;
    bool is_quick; // it is ready before the dialog could be read
} OpeningDef;

// Takes over the job, and `name`, which says what is being opened.
void opening_start(Shell *shell, char *name, OpeningDef def);
