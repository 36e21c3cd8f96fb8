#include "screens/editing/document.h"

#include <string.h>

#include "core/error.h"
#include "screens/editing/file_dialog.h"
#include "store/file.h"
#include "store/folders.h"
#include "ui/popups.h"

// Marks the present state as unmodified. `path` is NULL if it has no file.
static void mark_saved(Document *document, const char *path)
{
    snapshot_clear(&document->saved);
    document->saved = snapshot_ref(*undo_peek(&document->undo, 0));
    char *source = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_free(document->source);
    document->source = source;
    g_free(document->checksum);
    document->checksum = document_path(document) ? file_checksum(source) : NULL;
    g_free(document->saved_title);
    document->saved_title = g_strdup(document_title(document));
    recovery_discard(&document->backup);
}

static void record_step(Document *document)
{
    const DocumentKind *kind = document->kind;
    undo_record(&document->undo, kind->snapshot
                                     ? kind->snapshot(document->editor)
                                     : (Snapshot){.contents = kind->write(document->editor)});
}

static void start_history(Document *document, const char *path)
{
    undo_free(&document->undo);
    record_step(document);
    document->has_pending_edit = false;
    mark_saved(document, path);
}

Document *document_new(const DocumentKind *kind, Screen *editor, const char *path)
{
    Recovery none = {.saver = editor->shell->profile->saver, .folder = kind->folder};
    Document *document = g_new(Document, 1);
    *document = (Document){.kind = kind, .editor = editor, .backup = none, .orphan = none};
    start_history(document, path);
    return document;
}

void document_free(Document *document)
{
    (document->editor->shell->failed ? recovery_release : recovery_discard)(&document->backup);
    recovery_release(&document->orphan);
    undo_free(&document->undo);
    snapshot_clear(&document->saved);
    g_free(document->source);
    g_free(document->checksum);
    g_free(document->saved_title);
    g_free(document);
}

void document_reset(Document *document)
{
    start_history(document, NULL);
}

bool document_is_modified(const Document *document)
{
    return document->has_pending_edit || !document->saved.contents ||
           !snapshot_equal(document->saved, *undo_peek(&document->undo, 0));
}

const char *document_title(const Document *document)
{
    return document->kind->title(document->editor);
}

const char *document_path(const Document *document)
{
    const char *source = document->source;
    return source && file_has_extension(source, document->kind->endings[0]) ? source : NULL;
}

// ---- Undo

static void update_backup(Document *document)
{
    if (document_is_modified(document))
        recovery_write(&document->backup, *undo_peek(&document->undo, 0));
    else
        recovery_discard(&document->backup);
}

void document_mark_unsaved(Document *document)
{
    snapshot_clear(&document->saved);
    update_backup(document);
}

void document_mark_edited(Document *document)
{
    document->has_pending_edit = true;
}

void document_commit_edit(Document *document)
{
    if (!document->has_pending_edit)
        return;
    document->has_pending_edit = false;
    record_step(document);
    update_backup(document);
}

void document_undo_redo(Document *document, int direction)
{
    document_commit_edit(document);
    const Snapshot *state = undo_peek(&document->undo, direction);
    g_autoptr(GError) error = NULL;
    if (!state)
        return;
    if (!document->kind->read(document->editor, document->kind->noun, *state, READ_UNDO_STEP,
                              &error))
        shell_report_file_error(document->editor->shell, document->kind->noun, error);
    else
        document->undo.present += direction;
    update_backup(document);
}

// ---- Files

// A copy under a new name takes that as its title, unless the player has just typed another.
static void retitle_from_file_name(Document *document, const char *path)
{
    const char *title = document_title(document);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *whole_path = g_canonicalize_filename(path, NULL);
    char *ending = strrchr(name, '.');
    if (ending)
        *ending = '\0';
    g_autofree char *new_stem = file_stem_for(name), *old_stem = file_stem_for(title);
    if (g_str_equal(title, document->saved_title) && g_strcmp0(whole_path, document->source) != 0 &&
        !g_str_equal(new_stem, old_stem))
        document->kind->retitle(document->editor, name);
    document_commit_edit(document);
}

static bool save_to(Shell *shell, const char *path, void *context, GError **error)
{
    Document *document = context;
    document_commit_edit(document);
    if (document->kind->check && !document->kind->check(document->editor, error)) {
        g_prefix_error(error, "cannot save yet: ");
        return false;
    }
    g_autoptr(GBytes) contents =
        document->kind->write(document->editor); // includes the present view
    if (g_bytes_get_size(contents) > (size_t)FILE_MAX_MIB << 20)
        return error_set(error, ERROR_FAILURE,
                         "the %s is past the limit of %d MiB, and so could not be opened again",
                         document->kind->noun, FILE_MAX_MIB);
    if (!file_make_folder(path, error) || !file_write(path, contents, error))
        return false;
    g_autofree char *shown = path_for_display(path);
    shell_notify(shell, "Saved %s", shown);
    mark_saved(document, path);
    return true;
}

// For a name that the player chose.
static bool retitle_and_save_to(Shell *shell, const char *path, void *context, GError **error)
{
    Document *document = context;
    document_commit_edit(document);
    g_autofree char *title = g_strdup(document_title(document));
    retitle_from_file_name(document, path);
    if (save_to(shell, path, document, error))
        return true;
    document->kind->retitle(document->editor, title);
    document_commit_edit(document);
    return false;
}

// Starts in the folder of `beside`, unless that is NULL.
static void push_dialog(Document *document, FileDialogDef def, const char *beside)
{
    g_autofree char *folder = data_path(document->kind->folder);
    g_autofree char *start = beside ? g_path_get_dirname(beside) : NULL;
    def.folder = folder;
    def.start = start ? start : def.start;
    def.endings = def.endings ? def.endings : document->kind->endings;
    def.context = document;
    shell_push(document->editor->shell, file_dialog_new(&def));
}

// Starts in the folder of the document's file, if it has one. `objection` is the file dialog's.
static void ask_for_name(Document *document, const char *objection)
{
    const char *path = document_path(document);
    g_autofree char *name =
        path ? g_filename_display_basename(path) : file_stem_for(document_title(document));
    push_dialog(document,
                (FileDialogDef){.title = "Save as",
                                .name = name,
                                .objection = objection,
                                .chosen = retitle_and_save_to,
                                .spare_chosen = save_to},
                path);
}

void document_save_as(Document *document)
{
    ask_for_name(document, NULL);
}

static void save_in_place(Document *document)
{
    const char *path = document_path(document);
    g_autoptr(GError) error = NULL;
    if (!save_to(document->editor->shell, path, document, &error))
        shell_report_file_error(document->editor->shell, path, error);
}

// A file that has been removed has no changes to lose.
static bool has_changed_on_disk(const Document *document)
{
    g_autofree char *checksum = file_checksum(document->source);
    return g_file_test(document->source, G_FILE_TEST_EXISTS) &&
           g_strcmp0(checksum, document->checksum) != 0;
}

typedef struct {
    Screen screen;
    Document *document;
} ConflictPrompt;

static void conflict_widgets(Screen *screen, Ui *ui)
{
    enum { SAVE_AS, REPLACE, CANCEL, ANSWER_COUNT };
    static const char *const ANSWERS[ANSWER_COUNT] = {"Save as", "Replace", "Cancel"};
    Document *document = ((ConflictPrompt *)screen)->document;
    g_autofree char *shown = path_for_display(document->source);
    g_autofree char *message = g_strdup_printf(
        "%s was changed outside this editor. Replacing it loses those changes.", shown);
    int answer = ui_dialog(ui, "This file has changed", message, ANSWERS, ANSWER_COUNT);
    screen->closed |= answer != POPUP_OPEN;
    if (answer == REPLACE)
        save_in_place(document);
    if (answer == SAVE_AS)
        ask_for_name(document, "has changed on disk");
}

static void ask_about_conflict(Document *document)
{
    static const ScreenKind KIND = {.name = "file-changed", .widgets = conflict_widgets};
    ConflictPrompt *prompt = screen_new(&KIND, sizeof *prompt);
    prompt->screen.handles_drops = true; // and ignores them
    prompt->document = document;
    shell_push(document->editor->shell, &prompt->screen);
}

void document_save(Document *document)
{
    const char *path = document_path(document);
    if (!path || file_is_read_only(path))
        document_save_as(document);
    else if (has_changed_on_disk(document))
        ask_about_conflict(document);
    else
        save_in_place(document);
}

static bool load(Document *document, const char *path, ReadPurpose purpose, GError **error)
{
    g_autoptr(GBytes) contents = file_read(path, error);
    g_autoptr(GBytes) attachment =
        purpose == READ_RECOVERED ? recovery_read_attachment(path) : NULL;
    if (!contents || !document->kind->read(document->editor, path, (Snapshot){contents, attachment},
                                           purpose, error))
        return false;
    start_history(document, purpose == READ_FILE ? path : NULL);
    return true;
}

static bool open_chosen(G_GNUC_UNUSED Shell *shell, const char *path, void *context, GError **error)
{
    Screen *editor = ((Document *)context)->editor;
    return (editor->kind->import_file && editor->kind->import_file(editor, path, true)) ||
           load(context, path, READ_FILE, error);
}

void document_open(Document *document)
{
    push_dialog(document, (FileDialogDef){.title = "Open", .chosen = open_chosen},
                document->source);
}

static bool import_chosen(G_GNUC_UNUSED Shell *shell, const char *path, void *context,
                          GError **error)
{
    const Document *document = context;
    if (document->editor->kind->import_file(document->editor, path, false))
        return true;
    g_autoptr(GBytes) contents = file_read(path, error); // for its message
    return contents &&
           error_set(error, ERROR_FAILURE, "%s is no kind of file that a %s can be made from", path,
                     document->kind->noun);
}

void document_import(Document *document, const char *title, const char *const *endings)
{
    const char *downloads = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    document_commit_edit(document);
    push_dialog(document,
                (FileDialogDef){.title = title,
                                .endings = endings,
                                .chosen = import_chosen,
                                .start = downloads ? downloads : g_get_home_dir()},
                document->source);
}

void document_recover(Document *document)
{
    g_autoptr(GError) error = NULL;
    if (!load(document, document->orphan.path, READ_RECOVERED, &error)) {
        shell_report_file_error(document->editor->shell, document->orphan.path, error);
        return;
    }
    snapshot_clear(&document->saved);
    document->backup = document->orphan;
    document->orphan.path = NULL;
}
