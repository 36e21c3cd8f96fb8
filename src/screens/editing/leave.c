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
    size_t unasked; // screens, from the bottom, whose work has yet to be asked about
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
    else if (departure->replace_level)
        departure->replace_level(shell, departure->data);
}

static void go_on(Shell *shell, Departure departure);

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
    bool settled = ui->pass == PASS_INPUT && !document_is_changed(self->document);
    screen->closed |= settled || (answer != POPUP_OPEN && answer != SAVE);
    if (settled || answer == DISCARD) {
        Departure departure = self->departure;
        self->departure.data = NULL;
        go_on(screen->shell, departure);
    }
}

static void destroy(Screen *screen)
{
    g_free(((Question *)screen)->departure.data);
}

static const ScreenKind KIND = {.name = "unsaved", .widgets = widgets, .destroy = destroy};

// Asks about the next editor down that would lose work, or else departs.
static void go_on(Shell *shell, Departure departure)
{
    while (departure.unasked > 0) {
        Screen *screen = shell->screens[--departure.unasked];
        if (screen->closed || !screen->document || (departure.editor && screen != departure.editor))
            continue;
        document_settle(screen->document);
        if (document_is_changed(screen->document)) {
            Question *question = screen_new(&KIND, sizeof *question);
            question->document = screen->document;
            question->departure = departure;
            shell_push(shell, &question->screen);
            return;
        }
    }
    depart(shell, &departure);
    g_free(departure.data);
}

static void leave(Shell *shell, Departure departure)
{
    list_each (screen, shell->screens) {
        if ((*screen)->kind == &KIND && !(*screen)->closed) {
            g_free(departure.data);
            return;
        }
    }
    departure.unasked = arrlenu(shell->screens);
    go_on(shell, departure);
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
