#include "screens/editing/document.h"

#include <string.h>

#include "screens/editing/document_parts.h"
#include "screens/editing/file_dialog.h"
#include "screens/editing/leave.h"
#include "store/file.h"
#include "store/folders.h"

// The editor's present state is safe, in a file or nowhere.
static void mark_saved(Document *self, const char *path)
{
    g_bytes_unref(self->saved);
    self->saved = g_bytes_ref(undo_peek(&self->undo, 0));
    char *source = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_free(self->source);
    self->source = source;
    g_free(self->old_title);
    self->old_title = g_strdup(document_title(self));
    recovery_discard(&self->copy);
}

static void start_from(Document *self, const char *path)
{
    undo_free(&self->undo);
    undo_record(&self->undo, self->kind->write(self->editor));
    self->touched = false;
    mark_saved(self, path);
}

Document *document_new(const DocumentKind *kind, Screen *editor, const char *path)
{
    Recovery none = {editor->shell->profile->saver, kind->folder};
    Document *self = g_new(Document, 1);
    *self = (Document){kind, editor, .copy = none, .found = none};
    start_from(self, path);
    return self;
}

void document_free(Document *document)
{
    (document->editor->shell->failed ? recovery_release : recovery_discard)(&document->copy);
    recovery_release(&document->found);
    undo_free(&document->undo);
    g_bytes_unref(document->saved);
    g_free(document->source);
    g_free(document->old_title);
    g_free(document);
}

void document_restart(Document *document)
{
    start_from(document, NULL);
}

bool document_is_changed(const Document *document)
{
    return document->touched || !document->saved ||
           !g_bytes_equal(document->saved, undo_peek(&document->undo, 0));
}

const char *document_title(const Document *document)
{
    return document->kind->title(document->editor);
}

const char *document_path(const Document *document)
{
    const char *source = document->source;
    return source && path_has_ending(source, document->kind->endings[0]) ? source : NULL;
}

// ---- Steps

static void back_up(Document *self)
{
    if (document_is_changed(self))
        recovery_keep(&self->copy, undo_peek(&self->undo, 0), self->kind->endings[0]);
    else
        recovery_discard(&self->copy);
}

void document_touch(Document *document)
{
    document->touched = true;
}

void document_settle(Document *document)
{
    if (!document->touched)
        return;
    document->touched = false;
    undo_record(&document->undo, document->kind->write(document->editor));
    back_up(document);
}

void document_step(Document *self, int way)
{
    document_settle(self);
    GBytes *state = undo_peek(&self->undo, way);
    g_autoptr(GError) error = NULL;
    if (!state)
        return;
    if (!self->kind->read(self->editor, self->kind->noun, state, READ_STEP, &error))
        shell_complain(self->editor->shell, self->kind->noun, error);
    else
        self->undo.present += way;
    back_up(self);
}

// ---- Files

// A copy under a new name takes that as its title, unless the player has just typed another.
static void title_after(Document *self, const char *path)
{
    const char *title = document_title(self);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *whole_path = g_canonicalize_filename(path, NULL);
    char *ending = strrchr(name, '.');
    if (ending)
        *ending = '\0';
    g_autofree char *new_stem = file_stem_for(name), *old_stem = file_stem_for(title);
    if (g_str_equal(title, self->old_title) && g_strcmp0(whole_path, self->source) != 0 &&
        !g_str_equal(new_stem, old_stem))
        self->kind->retitle(self->editor, name);
    document_settle(self);
}

static bool save_to(Shell *shell, const char *path, void *document, GError **error)
{
    Document *self = document;
    document_settle(self);
    if (self->kind->check && !self->kind->check(self->editor, error)) {
        g_prefix_error(error, "cannot save yet: ");
        return false;
    }
    g_autofree char *title = g_strdup(document_title(self));
    title_after(self, path);
    g_autoptr(GBytes) contents = self->kind->write(self->editor); // with the view as it is now
    if (!file_make_folder(path, error) || !file_write(path, contents, error)) {
        self->kind->retitle(self->editor, title);
        document_settle(self);
        return false;
    }
    g_autofree char *shown = path_for_display(path);
    shell_notify(shell, "Saved %s", shown);
    mark_saved(self, path);
    return true;
}

// Starts beside a file, unless that is NULL.
static void push_dialog(Document *self, FileDialogDef def, const char *beside)
{
    g_autofree char *folder = data_path(self->kind->folder);
    g_autofree char *start = beside ? g_path_get_dirname(beside) : NULL;
    def.folder = folder;
    def.start = start;
    def.endings = self->kind->endings;
    def.context = self;
    shell_push(self->editor->shell, file_dialog_new(&def));
}

void document_save_as(Document *self)
{
    const char *path = document_path(self);
    g_autofree char *name =
        path ? g_filename_display_basename(path) : file_stem_for(document_title(self));
    push_dialog(self, (FileDialogDef){"Save as", .name = name, .chosen = save_to}, path);
}

void document_save(Document *document)
{
    const char *path = document_path(document);
    g_autoptr(GError) error = NULL;
    if (!path)
        document_save_as(document);
    else if (!save_to(document->editor->shell, path, document, &error))
        shell_complain(document->editor->shell, path, error);
}

static bool load(Document *self, const char *path, ReadPurpose purpose, GError **error)
{
    g_autoptr(GBytes) contents = file_read(path, error);
    if (!contents || !self->kind->read(self->editor, path, contents, purpose, error))
        return false;
    start_from(self, purpose == READ_FILE ? path : NULL);
    return true;
}

static bool open_chosen(G_GNUC_UNUSED Shell *shell, const char *path, void *document,
                        GError **error)
{
    return load(document, path, READ_FILE, error);
}

static void browse(Screen *editor, G_GNUC_UNUSED void *data)
{
    Document *self = editor->document;
    push_dialog(self, (FileDialogDef){"Open", .chosen = open_chosen}, self->source);
}

void document_open(Document *self)
{
    leave_document(self->editor, browse, NULL);
}

void document_recover(Document *self)
{
    g_autoptr(GError) error = NULL;
    if (!load(self, self->found.path, READ_DRAFT, &error)) {
        shell_complain(self->editor->shell, self->found.path, error);
        return;
    }
    g_clear_pointer(&self->saved, g_bytes_unref);
    self->copy = self->found;
    self->found.path = NULL;
}
