#include "screens/editing/document_widgets.h"

#include "screens/editing/save_prompt.h"
#include "ui/popups.h"
#include "ui/widgets.h"

typedef enum { OPEN, SAVE, SAVE_AS, UNDO, REDO, COMMAND_COUNT } DocumentCommand;

static const struct {
    const char *label, *tip;
} COMMANDS[COMMAND_COUNT] = {
    [OPEN] = {.label = "Open", .tip = "Or drop a file on the window (Ctrl+O)"},
    [SAVE] = {.label = "Save", .tip = "Saves your changes (Ctrl+S)"},
    [SAVE_AS] = {.label = "Save as", .tip = "Saves under another name (Ctrl+Shift+S)"},
    [UNDO] = {.label = "Undo", .tip = "Takes back the last change (Ctrl+Z)"},
    [REDO] = {.label = "Redo", .tip = "Makes it again (Ctrl+Shift+Z or Ctrl+Y)"},
};

// While one of these is down, a handle or a slider may be being dragged.
static const Key GESTURE_KEYS[] = {
    KEY_MOUSE_LEFT,          KEY_PAD_A,    KEY_LEFT,      KEY_RIGHT,
    KEY_PAD_LEFT_STICK_LEFT, KEY_PAD_LEFT, KEY_PAD_RIGHT, KEY_PAD_LEFT_STICK_RIGHT,
};

static DocumentCommand command_of_keys(const Ui *ui)
{
    bool shift = input_shift(ui->input);
    return ui_control_key(ui, 'O')   ? OPEN
           : ui_control_key(ui, 'S') ? (shift ? SAVE_AS : SAVE)
           : ui_control_key(ui, 'Z') ? (shift ? REDO : UNDO)
           : ui_control_key(ui, 'Y') ? REDO
                                     : COMMAND_COUNT;
}

static void open_file(Screen *editor, G_GNUC_UNUSED void *data)
{
    document_open(editor->document);
}

static void run_command(Document *document, DocumentCommand asked)
{
    if (asked == OPEN)
        save_prompt_before_replacing(document->editor, open_file, NULL);
    else if (asked == SAVE)
        document_save(document);
    else if (asked == SAVE_AS)
        document_save_as(document);
    else if (asked != COMMAND_COUNT)
        document_undo_redo(document, asked == UNDO ? -1 : 1);
}

void document_keys(Document *document, Ui *ui)
{
    run_command(document, command_of_keys(ui));
}

void document_undo_keys(Document *document, Ui *ui)
{
    DocumentCommand asked = command_of_keys(ui);
    if (asked == UNDO || asked == REDO)
        run_command(document, asked);
}

double document_buttons_width(const Ui *ui)
{
    double width = 0;
    for (DocumentCommand command = 0; command < COMMAND_COUNT; command++)
        width += ui_button_width(ui, COMMANDS[command].label) + UI_GAP;
    return width;
}

void document_buttons(Document *document, Ui *ui, ScreenRect *row)
{
    const Undo *undo = &document->undo;
    const ButtonStyle styles[COMMAND_COUNT] = {
        [UNDO] = undo_peek(undo, -1) || document->has_pending_edit ? BUTTON_PLAIN : BUTTON_DISABLED,
        [REDO] = undo_peek(undo, 1) && !document->has_pending_edit ? BUTTON_PLAIN : BUTTON_DISABLED,
    };
    DocumentCommand asked = command_of_keys(ui);
    for (DocumentCommand command = 0; command < COMMAND_COUNT; command++) {
        const char *label = COMMANDS[command].label;
        if (ui_button(ui, cut_left(row, ui_button_width(ui, label)), label, styles[command]))
            asked = command;
        ui_tooltip(ui, COMMANDS[command].tip);
    }
    run_command(document, asked);
}

static void offer_recovery(Document *document, Ui *ui)
{
    enum { RECOVER, DISCARD, LATER, ANSWER_COUNT };
    static const char *const ANSWERS[ANSWER_COUNT] = {"Recover", "Discard", "Later"};
    g_autofree char *message = g_strdup_printf(
        "The game stopped before a %s that you were editing was saved.", document->kind->noun);
    int answer = ui_dialog(ui, "Recover unsaved work?", message, ANSWERS, ANSWER_COUNT);
    if (answer == RECOVER)
        document_recover(document);
    if (answer == DISCARD) {
        recovery_discard(&document->orphan);
        document->has_sought_orphan = false; // there may be more
    }
    if (answer != POPUP_OPEN)
        recovery_release(&document->orphan);
}

void document_update(Document *document, Ui *ui)
{
    const Input *input = ui->input;
    if (ui->pass == PASS_INPUT) {
        bool mid_gesture = false;
        for (size_t i = 0; i < G_N_ELEMENTS(GESTURE_KEYS); i++)
            mid_gesture |= input->down[GESTURE_KEYS[i]];
        if (!mid_gesture)
            document_commit_edit(document);
    }
    if (ui->pass == PASS_LAYOUT && !document->has_sought_orphan) {
        document->has_sought_orphan = true;
        recovery_claim(&document->orphan);
    }
    if (document->orphan.path)
        offer_recovery(document, ui);
}
