#include "screens/editing/save_prompt.h"

#include "core/list.h"
#include "screens/editing/document.h"
#include "ui/popups.h"

// What to do once no unsaved work is in the way.
typedef struct {
    void (*replace_level)(Shell *shell, void *data);      // either this,
    void (*replace_document)(Screen *editor, void *data); // or this, with `editor`
    Screen *editor;
    void *data;
    size_t screens_to_check; // counted from the bottom of the stack
} PendingAction;

typedef struct {
    Screen screen;
    Document *document;
    PendingAction action;
} SavePrompt;

static void run_action(Shell *shell, const PendingAction *action)
{
    if (action->replace_document)
        action->replace_document(action->editor, action->data);
    else if (action->replace_level)
        action->replace_level(shell, action->data);
}

static void prompt_or_run(Shell *shell, PendingAction action);

static void widgets(Screen *screen, Ui *ui)
{
    enum { SAVE, DISCARD, CANCEL, ANSWER_COUNT };
    static const char *const ANSWERS[ANSWER_COUNT] = {"Save", "Discard", "Cancel"};
    SavePrompt *self = (SavePrompt *)screen;
    int answer = POPUP_OPEN;
    if (document_is_modified(self->document)) {
        char title[4 * UI_NAME_LENGTH + 1];
        g_utf8_strncpy(title, document_title(self->document), UI_NAME_LENGTH);
        g_autofree char *message = g_strdup_printf("“%s” has changes that are not saved.", title);
        answer = ui_dialog(ui, "Save your changes?", message, ANSWERS, ANSWER_COUNT);
    }
    if (answer == SAVE)
        document_save(self->document);

    // Saving may open a dialog. This screen resumes after it, even if it is cancelled.
    bool saved = ui->pass == PASS_INPUT && !document_is_modified(self->document);
    screen->closed |= saved || (answer != POPUP_OPEN && answer != SAVE);
    if (saved || answer == DISCARD) {
        PendingAction action = self->action;
        self->action.data = NULL;
        prompt_or_run(screen->shell, action);
    }
}

static void destroy(Screen *screen)
{
    g_free(((SavePrompt *)screen)->action.data);
}

static const ScreenKind KIND = {.name = "unsaved", .widgets = widgets, .destroy = destroy};

// Asks about the next editor down that would lose work, or runs the action if there is none.
static void prompt_or_run(Shell *shell, PendingAction action)
{
    while (action.screens_to_check > 0) {
        Screen *screen = shell->screens[--action.screens_to_check];
        if (screen->closed || !screen->document || (action.editor && screen != action.editor))
            continue;
        document_commit_edit(screen->document);
        if (document_is_modified(screen->document)) {
            SavePrompt *prompt = screen_new(&KIND, sizeof *prompt);
            prompt->document = screen->document;
            prompt->action = action;
            shell_push(shell, &prompt->screen);
            return;
        }
    }
    run_action(shell, &action);
    g_free(action.data);
}

static void begin(Shell *shell, PendingAction action)
{
    list_each (screen, shell->screens) {
        if ((*screen)->kind == &KIND && !(*screen)->closed) {
            g_free(action.data);
            return;
        }
    }
    action.screens_to_check = arrlenu(shell->screens);
    prompt_or_run(shell, action);
}

void save_prompt_before_leaving(Shell *shell, void (*then)(Shell *shell, void *data), void *data)
{
    begin(shell, (PendingAction){.replace_level = then, .data = data});
}

static void quit(Shell *shell, G_GNUC_UNUSED void *data)
{
    shell->wants_to_quit = true;
}

void save_prompt_before_quitting(Shell *shell)
{
    save_prompt_before_leaving(shell, quit, NULL);
}

void save_prompt_before_replacing(Screen *editor, void (*then)(Screen *editor, void *data),
                                  void *data)
{
    begin(editor->shell, (PendingAction){.replace_document = then, .editor = editor, .data = data});
}
