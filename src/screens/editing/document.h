// The thing that an editor edits, known here only as bytes: undo and redo, its file, and recovery
// after a crash. leave.h has the question that guards unsaved work.
#pragma once

#include "screens/shell/shell.h"

typedef enum {
    READ_STEP,  // of undo or redo: the view should stay
    READ_DRAFT, // recovered after a crash
    READ_FILE,  // the player's, and so not yet known to be any good
} ReadPurpose;

typedef struct {
    const char *noun;           // "track"
    const char *folder;         // where files go by default, under data_path
    const char *const *endings; // that open, ending with NULL; only the first is ever written
    const char *(*title)(const Screen *editor);
    GBytes *(*write)(const Screen *editor);
    bool (*check)(const Screen *editor, GError **error); // whether it would open; or NULL

    // Takes whatever `write` gives. A failure changes nothing, and its message names the file.
    bool (*read)(Screen *editor, const char *name, GBytes *contents, ReadPurpose purpose,
                 GError **error);

    void (*retitle)(Screen *editor, const char *title); // after a new file's name
} DocumentKind;

// Starts from what the editor holds, which came from `path` unless that is NULL.
Document *document_new(const DocumentKind *kind, Screen *editor, const char *path);

// Drops unsaved work and, unless the game has failed, the copy for recovery with it.
void document_free(Document *document);

// The editor now holds another thing, with no file and no past.
void document_restart(Document *document);

// Call after each edit. All those of one drag, or one press of a key, make one step.
void document_touch(Document *document);

// Ends the step now, as before another screen takes over.
void document_settle(Document *document);

bool document_is_changed(const Document *document);
const char *document_title(const Document *document);

// Where Save writes. NULL if it would ask.
const char *document_path(const Document *document);

// Pushes a file dialog if there is no path yet. The player is told how it went.
void document_save(Document *document);

// Open, Save, Save as, Undo and Redo, cut from the left of a row, and their keys.
void document_buttons(Document *document, Ui *ui, ScreenRect *row);
void document_keys(Document *document, Ui *ui); // for when the buttons are hidden
double document_buttons_width(const Ui *ui);

// Call last in each pass. Ends steps, and offers work that a crash left.
void document_tend(Document *document, Ui *ui);
