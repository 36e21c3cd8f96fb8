#include "screens/editing/leave.h"

#include "core/list.h"
#include "screens/editing/document.h"
#include "ui/popups.h"

// What the player is about to do.
typedef struct {
    void (*replace_level)(Shell *shell, void *data); // or,
    void (*refill)(Screen *editor, void *data);
    Screen *editor;
    void *data;
} Departure;

typedef struct {
    Screen screen;
    Document *document;
    Departure departure;
} Question;

static void depart(Shell *shell, const Departure *departure)
{
    if (departure->refill)
        departure->refill(departure->editor, departure->data);
    else
        departure->replace_level(shell, departure->data);
}

static void widgets(Screen *screen, Ui *ui)
{
    enum { SAVE, DISCARD, CANCEL, ANSWER_COUNT };
    static const char *const ANSWERS[ANSWER_COUNT] = {"Save", "Discard", "Cancel"};
    Question *self = (Question *)screen;
    int answer = POPUP_OPEN;
    if (document_is_changed(self->document)) {
        char title[4 * UI_NAME_LENGTH + 1];
        g_utf8_strncpy(title, document_title(self->document), UI_NAME_LENGTH);
        g_autofree char *message = g_strdup_printf("“%s” has changes that are not saved.", title);
        answer = ui_dialog(ui, "Save your changes?", message, ANSWERS, ANSWER_COUNT);
    }
    if (answer == SAVE)
        document_save(self->document);

    // A save may take a file dialog, which comes back here whether or not it was cancelled.
    bool settled = ui->pass == PASS_ACT && !document_is_changed(self->document);
    screen->closed |= settled || (answer != POPUP_OPEN && answer != SAVE);
    if (settled || answer == DISCARD)
        depart(screen->shell, &self->departure);
}

static void destroy(Screen *screen)
{
    g_free(((Question *)screen)->departure.data);
}

static const ScreenKind KIND = {"unsaved", widgets, .destroy = destroy};

static void leave(Shell *shell, Departure departure)
{
    Document *unsaved = NULL;
    bool asking = false;
    list_each (entry, shell->screens) {
        Screen *screen = *entry;
        asking |= screen->kind == &KIND && !screen->closed;
        if (screen->closed || !screen->document)
            continue;
        document_settle(screen->document);
        if (document_is_changed(screen->document))
            unsaved = screen->document;
    }
    if (unsaved && !asking) {
        Question *question = screen_new(&KIND, sizeof *question);
        question->document = unsaved;
        question->departure = departure;
        shell_push(shell, &question->screen);
        return;
    }
    if (!asking)
        depart(shell, &departure);
    g_free(departure.data);
}

void leave_level(Shell *shell, void (*then)(Shell *shell, void *data), void *data)
{
    leave(shell, (Departure){then, .data = data});
}

static void quit(Shell *shell, G_GNUC_UNUSED void *data)
{
    shell->wants_to_quit = true;
}

void leave_to_quit(Shell *shell)
{
    leave_level(shell, quit, NULL);
}

void leave_document(Screen *editor, void (*then)(Screen *editor, void *data), void *data)
{
    leave(editor->shell, (Departure){.refill = then, .editor = editor, .data = data});
}
