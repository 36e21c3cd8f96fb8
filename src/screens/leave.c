#include "screens/leave.h"

#include "core/list.h"
#include "screens/document.h"
#include "ui/popups.h"

// What the player is about to do.
typedef struct {
    Screen *level, *over;
    Screen *editor;
    void (*then)(Screen *editor, void *data);
    void *data;
} Departure;

typedef struct {
    Screen screen;
    Document *document;
    Departure departure;
} Question;

static void depart(Shell *shell, Departure *departure)
{
    if (departure->then) {
        departure->then(departure->editor, departure->data);
    } else if (departure->level) {
        shell_replace(shell, g_steal_pointer(&departure->level));
        if (departure->over)
            shell_push(shell, g_steal_pointer(&departure->over));
    } else {
        shell->wants_to_quit = true;
    }
}

static void departure_free(Departure *departure)
{
    screen_free(departure->over);
    screen_free(departure->level);
    g_free(departure->data);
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
    departure_free(&((Question *)screen)->departure);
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
    departure_free(&departure);
}

void leave_for(Shell *shell, Screen *level, Screen *over)
{
    leave(shell, (Departure){level, over});
}

void leave_to_quit(Shell *shell)
{
    leave(shell, (Departure){0});
}

void leave_document(Screen *editor, void (*then)(Screen *editor, void *data), void *data)
{
    leave(editor->shell, (Departure){.editor = editor, .then = then, .data = data});
}
