// A document's buttons and keys, and the offer of work that a crash left.
#include "screens/editing/document_parts.h"
#include "ui/popups.h"
#include "ui/widgets.h"

typedef enum { OPEN, SAVE, SAVE_AS, UNDO, REDO, COMMAND_COUNT } Command;

static const struct {
    const char *label, *tip;
} COMMANDS[COMMAND_COUNT] = {
    [OPEN] = {"Open", "Or drop a file on the window (Ctrl+O)"},
    [SAVE] = {"Save", "Saves your changes (Ctrl+S)"},
    [SAVE_AS] = {"Save as", "Saves under another name (Ctrl+Shift+S)"},
    [UNDO] = {"Undo", "Takes back the last change (Ctrl+Z)"},
    [REDO] = {"Redo", "Makes it again (Ctrl+Shift+Z or Ctrl+Y)"},
};

// While one of these is down, a handle or a slider may be on the move.
static const Key GESTURE_KEYS[] = {
    KEY_MOUSE_LEFT,          KEY_PAD_A,    KEY_LEFT,      KEY_RIGHT,
    KEY_PAD_LEFT_STICK_LEFT, KEY_PAD_LEFT, KEY_PAD_RIGHT, KEY_PAD_LEFT_STICK_RIGHT,
};

static Command command_of_keys(const Ui *ui)
{
    bool shift = input_shift(ui->input);
    return ui_control_key(ui, 'O')   ? OPEN
           : ui_control_key(ui, 'S') ? (shift ? SAVE_AS : SAVE)
           : ui_control_key(ui, 'Z') ? (shift ? REDO : UNDO)
           : ui_control_key(ui, 'Y') ? REDO
                                     : COMMAND_COUNT;
}

static void obey(Document *document, Command asked)
{
    if (asked == OPEN)
        document_open(document);
    else if (asked == SAVE)
        document_save(document);
    else if (asked == SAVE_AS)
        document_save_as(document);
    else if (asked != COMMAND_COUNT)
        document_step(document, asked == UNDO ? -1 : 1);
}

void document_keys(Document *document, Ui *ui)
{
    obey(document, command_of_keys(ui));
}

double document_buttons_width(const Ui *ui)
{
    double width = 0;
    for (Command command = 0; command < COMMAND_COUNT; command++)
        width += ui_button_width(ui, COMMANDS[command].label) + UI_GAP;
    return width;
}

void document_buttons(Document *document, Ui *ui, ScreenRect *row)
{
    const Undo *undo = &document->undo;
    const ButtonStyle styles[COMMAND_COUNT] = {
        [UNDO] = undo_peek(undo, -1) || document->touched ? BUTTON_PLAIN : BUTTON_DISABLED,
        [REDO] = undo_peek(undo, 1) && !document->touched ? BUTTON_PLAIN : BUTTON_DISABLED,
    };
    Command asked = command_of_keys(ui);
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const char *label = COMMANDS[command].label;
        if (ui_button(ui, cut_left(row, ui_button_width(ui, label)), label, styles[command]))
            asked = command;
        ui_tooltip(ui, COMMANDS[command].tip);
    }
    obey(document, asked);
}

static void offer_recovery(Document *self, Ui *ui)
{
    enum { RECOVER, DISCARD, LATER, ANSWER_COUNT };
    static const char *const ANSWERS[ANSWER_COUNT] = {"Recover", "Discard", "Later"};
    g_autofree char *message = g_strdup_printf(
        "The game stopped before a %s that you were editing was saved.", self->kind->noun);
    int answer = ui_dialog(ui, "Recover unsaved work?", message, ANSWERS, ANSWER_COUNT);
    if (answer == RECOVER)
        document_recover(self);
    if (answer == DISCARD) {
        recovery_discard(&self->found);
        self->has_searched = false; // there may be more
    }
    if (answer != POPUP_OPEN)
        recovery_release(&self->found);
}

void document_tend(Document *document, Ui *ui)
{
    const Input *input = ui->input;
    if (ui->pass == PASS_INPUT) {
        bool mid_gesture = false;
        for (size_t i = 0; i < G_N_ELEMENTS(GESTURE_KEYS); i++)
            mid_gesture |= input->down[GESTURE_KEYS[i]];
        if (!mid_gesture)
            document_settle(document);
    }
    if (ui->pass == PASS_LAYOUT && !document->has_searched) {
        document->has_searched = true;
        recovery_claim(&document->found, document->kind->endings[0]);
    }
    if (document->found.path)
        offer_recovery(document, ui);
}
