// Choosing a file: a list of folders and matching files, and a field for a typed or pasted path.
#pragma once

#include "screens/shell/shell.h"

// The strings are copied, apart from `title` and `endings`, which must outlast the dialog.
typedef struct {
    const char *title;
    const char *folder;         // the usual place for such files; need not exist yet
    const char *const *endings; // of the files that it lists, such as ".xml"; NULL-terminated

    // Makes it a dialog for saving, which offers this name. It gives a typed name the first
    // ending, asks before replacing a file, and offers a spare name in place of a read-only one.
    const char *name;
    const char *objection; // why not to save under `name`, as in "has changed on disk"; or NULL

    // Opens or saves the file, and may push or replace screens. On failure the dialog stays, and
    // shows why.
    bool (*chosen)(Shell *shell, const char *path, void *context, GError **error);
    // Takes the place of `chosen` when the player accepts a spare name that was offered; or NULL.
    bool (*spare_chosen)(Shell *shell, const char *path, void *context, GError **error);
    void *context; // borrowed

    const char *start; // another folder to show first, or NULL
    bool saves_any;    // accepts any of the endings, not only the first
} FileDialogDef;

Screen *file_dialog_new(const FileDialogDef *def);
