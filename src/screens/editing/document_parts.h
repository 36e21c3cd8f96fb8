// What document.c shares with its buttons, in document_widgets.c.
#pragma once

#include "screens/editing/document.h"
#include "screens/editing/recovery.h"
#include "ui/undo.h"

struct Document {
    const DocumentKind *kind;
    Screen *editor;
    Undo undo;
    GBytes *saved;   // the state that nothing would be lost in; NULL for recovered work
    bool touched;    // since the latest snapshot
    char *source;    // the file that it came from or went to, in any format; or NULL
    char *old_title; // as it was opened or last saved
    Recovery copy, found;
    bool has_searched; // for work left by a crash
};

// Undoes with -1, and redoes with 1.
void document_step(Document *self, int way);

// Each pushes a file dialog. Open first asks about unsaved work.
void document_open(Document *self);
void document_save_as(Document *self);

// Loads the copy that was `found`, as unsaved work.
void document_recover(Document *self);
