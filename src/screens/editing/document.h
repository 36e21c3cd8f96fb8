// An editor's document: undo and redo, opening and saving, and recovery after a crash. It sees the
// editor's state only as snapshots, in the bytes of its file format.
#pragma once

#include "screens/editing/recovery.h"
#include "screens/shell/shell.h"
#include "ui/undo.h"

typedef enum {
    READ_UNDO_STEP, // the view should not move
    READ_RECOVERED, // recovered after a crash
    READ_FILE,      // chosen by the player, so it must be validated
} ReadPurpose;

typedef struct {
    const char *noun;           // "track"
    const char *folder;         // where files go by default, under data_path
    const char *const *endings; // NULL-terminated; all can be opened, and the first is saved
    const char *(*title)(const Screen *editor);
    GBytes *(*write)(const Screen *editor);
    Snapshot (*snapshot)(const Screen *editor); // the same without the view, for undo; or NULL
    bool (*check)(const Screen *editor, GError **error); // whether it can be saved; or NULL

    // Accepts what `write` or `snapshot` returns. A failure changes nothing, and its message names
    // the file.
    bool (*read)(Screen *editor, const char *name, Snapshot state, ReadPurpose purpose,
                 GError **error);

    void (*retitle)(Screen *editor, const char *title); // when saved under a new name
} DocumentKind;

struct Document {
    const DocumentKind *kind;
    Screen *editor;
    Undo undo;
    Snapshot saved;        // as last opened or saved; empty for recovered work
    bool has_pending_edit; // since the latest snapshot
    char *source;          // the file last opened or saved, in any format; or NULL
    char *checksum;        // of the file at `document_path` then; or NULL
    char *saved_title;     // when last opened or saved
    Recovery backup;       // of this document's unsaved changes
    Recovery orphan;       // a backup left by a crash, while it is on offer
    bool has_sought_orphan;
};

// Starts from what the editor holds, which came from `path` unless that is NULL.
Document *document_new(const DocumentKind *kind, Screen *editor, const char *path);

// Discards unsaved work. Its backup is kept only if the game is stopping on an error.
void document_free(Document *document);

// Call when the editor holds something new. Clears the file and the undo history.
void document_reset(Document *document);

// Call after that if what it holds was made from another file, and so could be lost.
void document_mark_unsaved(Document *document);

// Call after each edit. The edits of one drag or key press make one undo step.
void document_mark_edited(Document *document);

// Ends the undo step at once, for instance before another screen opens.
void document_commit_edit(Document *document);

// `direction` is -1 to undo, or 1 to redo.
void document_undo_redo(Document *document, int direction);

bool document_is_modified(const Document *document);
const char *document_title(const Document *document);

// Where Save writes. NULL if it would ask for a name.
const char *document_path(const Document *document);

// Pushes a file dialog if there is no path yet or the file is read-only, and a question if the file
// has changed on disk. The player is told of success or failure.
void document_save(Document *document);

// Each pushes a file dialog. Neither asks about unsaved changes.
void document_save_as(Document *document);
void document_open(Document *document);

// Pushes a dialog for a file that the editor's `import_file` takes. The strings must outlast it.
void document_import(Document *document, const char *title, const char *const *endings);

// Loads the orphan, as unsaved work.
void document_recover(Document *document);
