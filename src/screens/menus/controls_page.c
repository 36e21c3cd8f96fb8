// Rebinding keys and pad controls, and the list of devices.
#include "screens/menus/menus.h"
#include "screens/shared/page.h"
#include "ui/popups.h"

#define WIDTH (76 * UI_GRID)
#define ROW (3.5 * UI_GRID)
#define TITLE_WIDTH (25 * UI_GRID)
#define RESET_WIDTH (18 * UI_GRID)
#define PRESET_WIDTH (15 * UI_GRID)
#define STATUS_WIDTH (20 * UI_GRID)
#define PROMPT_WIDTH (44 * UI_GRID)
#define PAD_TIMEOUT 5.0 // seconds; every button can be bound, so none is left to cancel with

typedef enum { BROWSING, LISTENING, RESOLVING_CONFLICT, RESTORING, CONFIRMING_ARROWS } ControlsMode;

enum { DEVICES_TAB = GROUP_COUNT, TAB_COUNT }; // after one for each ActionGroup

typedef struct {
    Screen screen;
    int group;
    ControlsMode mode;
    Action action; // being rebound
    Slot slot;
    Key replaced;
    Bindings proposed; // with the new keys, until the player agrees
    double waited;     // seconds
} ControlsPage;

static const char *const SLOT_TITLES[BINDING_SLOTS] = {"Key", "Second key", "Gamepad"};

static Bindings *bindings_of(ControlsPage *self)
{
    return &self->screen.shell->profile->settings.bindings;
}

static char *conflict_text(const Bindings *bindings, const Input *input, Action action, Slot slot)
{
    Action other = bindings_conflict(bindings, action, slot);
    if (other == ACTION_COUNT)
        return NULL;
    return g_strdup_printf("%s is also bound to “%s”.",
                           input_key_label(input, bindings->keys[action][slot]),
                           action_title(other));
}

static void binding_cell(ControlsPage *self, Ui *ui, ScreenRect area, Action action, Slot slot)
{
    Key key = bindings_of(self)->keys[action][slot];
    g_autofree char *conflict = conflict_text(bindings_of(self), ui->input, action, slot);
    g_autofree char *name = g_strdup_printf("%s: %s", action_title(action), SLOT_TITLES[slot]);
    g_autofree char *label =
        g_strconcat(conflict ? "⚠ " : "", key ? input_key_label(ui->input, key) : "–", NULL);
    WidgetState widget = ui_add_widget(ui, area, name);
    ui_paint_background(ui, area, widget, key ? 1 : 0.55);
    paint_label(&ui->painter, area_inset(area, UI_GAP, 0), ALIGN_CENTRE, TEXT_SMALL,
                conflict ? UI_ACCENT : UI_INK, label);
    if (conflict)
        ui_tooltip(ui, conflict);
    bool fixed = action == ACTION_MENU && slot == SLOT_FIRST;
    if (fixed)
        ui_tooltip(ui, "Esc always opens the menu.");
    if (widget.clicked && !fixed) {
        *self = (ControlsPage){
            .screen = self->screen,
            .group = self->group,
            .mode = LISTENING,
            .action = action,
            .slot = slot,
            .replaced = key,
        };
        ui->confirmed = true;
    }
}

static void binding_table(ControlsPage *self, Ui *ui, ScreenRect area)
{
    ScreenRect headings = cut_top(&area, 2.5 * UI_GRID);
    cut_left(&headings, TITLE_WIDTH);
    for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
        paint_label(&ui->painter, area_column(headings, (int)slot, BINDING_SLOTS), ALIGN_CENTRE,
                    TEXT_KEY, UI_ACCENT, SLOT_TITLES[slot]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if ((int)action_group(action) != self->group)
            continue;
        ScreenRect row = cut_top(&area, ROW);
        paint_label(&ui->painter, area_inset(cut_left(&row, TITLE_WIDTH), UI_GRID, 0), ALIGN_LEFT,
                    TEXT_BODY, UI_INK, action_title(action));
        for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
            binding_cell(self, ui, area_column(row, (int)slot, BINDING_SLOTS), action, slot);
    }
}

static void bind_key(ControlsPage *self, Key key)
{
    self->proposed = *bindings_of(self);
    Key *keys = self->proposed.keys[self->action];
    for (Slot slot = 0; slot < BINDING_SLOTS && key; slot++)
        if (keys[slot] == key)
            keys[slot] = self->replaced;
    keys[self->slot] = key;
    bool conflicts = bindings_conflict(&self->proposed, self->action, self->slot) != ACTION_COUNT;
    if (!conflicts)
        *bindings_of(self) = self->proposed;
    self->mode = conflicts ? RESOLVING_CONFLICT : BROWSING;
}

// Pressing the control that is already there clears it, since a pad has no Delete key.
static void handle_pressed_key(ControlsPage *self, Key key)
{
    bool for_pad = self->slot == SLOT_PAD;
    self->waited += TICK;
    if (key == KEY_ESCAPE || (!for_pad && key == KEY_PAD_B) ||
        (for_pad && self->waited > PAD_TIMEOUT))
        self->mode = BROWSING;
    else if (key == KEY_DELETE || (for_pad && key && key == self->replaced))
        bind_key(self, KEY_NONE);
    else if (key && key != KEY_MOUSE_LEFT && key_is_pad(key) == for_pad)
        bind_key(self, key);
}

static void listen_for_key(ControlsPage *self, Ui *ui)
{
    g_autofree char *prompt =
        self->slot == SLOT_PAD
            ? g_strdup_printf("Press a button, or move a stick or trigger. Its present control "
                              "clears it. Cancelling in %.0f s.",
                              ceil(PAD_TIMEOUT - self->waited))
            : g_strdup("Press a key, or the right or middle mouse button. Delete clears it, and "
                       "Esc cancels.");
    ScreenRect area = ui_modal(ui, action_title(self->action), PROMPT_WIDTH, 3 * UI_ROW);
    ScreenRect row = cut_bottom(&area, UI_ROW);
    paint_paragraph(&ui->painter, area, ALIGN_LEFT, TEXT_BODY, UI_FAINT_INK, prompt);
    ui_grab_keys(ui);
    if (ui_button(ui, area_column(row, 0, 2), "Clear", BUTTON_PLAIN))
        bind_key(self, KEY_NONE);
    if (ui_button(ui, area_column(row, 1, 2), "Cancel", BUTTON_PLAIN))
        self->mode = BROWSING;
    if (ui_handles_input(ui) && self->mode == LISTENING)
        handle_pressed_key(self, input_any_pressed(ui->input));
}

static void resolve_conflict(ControlsPage *self, Ui *ui)
{
    enum { SWAP, KEEP_BOTH, CANCEL, ANSWER_COUNT };
    Bindings *bindings = &self->proposed;
    Key key = bindings->keys[self->action][self->slot];
    Action other = bindings_conflict(bindings, self->action, self->slot);
    g_autofree char *message = conflict_text(bindings, ui->input, self->action, self->slot);
    const char *const answers[] = {self->replaced ? "Swap" : "Move here", "Keep both", "Cancel"};
    int answer = ui_dialog(ui, "Already in use", message, answers, ANSWER_COUNT);
    for (Slot slot = 0; slot < BINDING_SLOTS && answer == SWAP; slot++)
        if (bindings->keys[other][slot] == key)
            bindings->keys[other][slot] = self->replaced;
    if (answer == SWAP || answer == KEEP_BOTH)
        *bindings_of(self) = self->proposed;
    if (answer != POPUP_OPEN)
        self->mode = BROWSING;
}

static void ask_to_restore(ControlsPage *self, Ui *ui)
{
    int answer = ui_dialog(ui, "Restore the default controls?",
                           "Every key and gamepad control goes back to how it came.",
                           (const char *const[]){"Restore", "Cancel"}, 2);
    if (answer == 0)
        bindings_restore_keys(bindings_of(self));
    if (answer != POPUP_OPEN)
        self->mode = BROWSING;
}

// Its name, what the game makes of it, and a button to forget its set-up.
static void device_row(ControlsPage *self, Ui *ui, ScreenRect row, const Joystick *joystick)
{
    JoystickMapping *mappings = bindings_of(self)->mappings;
    const JoystickMapping *mapping = joystick_mapping(mappings, joystick);
    ScreenRect button = cut_right(&row, 10 * UI_GRID);
    paint_label(&ui->painter, cut_right(&row, STATUS_WIDTH), ALIGN_LEFT, TEXT_BODY,
                mapping || joystick->is_known ? UI_FAINT_INK : UI_ACCENT,
                mapping              ? "Set up by you"
                : joystick->is_known ? "Ready"
                                     : "Needs setting up");
    g_autofree char *name = g_utf8_make_valid(joystick->name, -1);
    paint_label(&ui->painter, area_inset(row, UI_GRID, 0), ALIGN_LEFT, TEXT_BODY, UI_INK, name);
    if (mapping && ui_button(ui, button, "Forget", BUTTON_PLAIN))
        joystick_forget(mappings, joystick->id);
}

static void device_list(ControlsPage *self, Ui *ui, ScreenRect area)
{
    if (ui_button(ui, cut_top(&area, UI_ROW), "Set up a controller", BUTTON_PRIMARY))
        shell_open(self->screen.shell, SCREEN_JOYSTICK_SETUP, NULL);
    page_section(ui, &area, "PLUGGED IN");
    double top = area.y;
    for (int slot = 0; slot < MAX_JOYSTICKS && area.height >= ROW; slot++)
        if (ui->input->joysticks[slot].name)
            device_row(self, ui, cut_top(&area, ROW), &ui->input->joysticks[slot]);
    if (area.y == top)
        paint_label(&ui->painter, area_inset(cut_top(&area, ROW), UI_GRID, 0), ALIGN_LEFT,
                    TEXT_BODY, UI_FAINT_INK, "No gamepad, wheel or pedals");
}

// The player's own keys that the proposal would take away: "I (Accelerate), J (Steer left)".
static char *lost_keys(ControlsPage *self, const Input *input)
{
    const Bindings *bindings = bindings_of(self);
    GString *list = g_string_new(NULL);
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
            if (bindings_lose_own_key(bindings, &self->proposed, action, slot))
                g_string_append_printf(list, "%s%s (%s)", list->len ? ", " : "",
                                       input_key_label(input, bindings->keys[action][slot]),
                                       action_title(action));
    return g_string_free(list, false);
}

static void accept_arrows(ControlsPage *self)
{
    *bindings_of(self) = self->proposed;
    self->group = GROUP_DRIVING;
    shell_notify(self->screen.shell, "The arrows drive the car");
}

static void confirm_arrows(ControlsPage *self, Ui *ui)
{
    g_autofree char *lost = lost_keys(self, ui->input);
    g_autofree char *message = g_strdup_printf("Driving with the arrows takes away %s.", lost);
    int answer = ui_dialog(ui, "Replace your own keys?", message,
                           (const char *const[]){"Replace", "Cancel"}, 2);
    if (answer == 0)
        accept_arrows(self);
    if (answer != POPUP_OPEN)
        self->mode = BROWSING;
}

static void arrows_button(ControlsPage *self, Ui *ui, ScreenRect area)
{
    if (ui_button(ui, area, "Arrows drive", BUTTON_PLAIN)) {
        self->proposed = *bindings_of(self);
        bindings_make_arrows_drive(&self->proposed);
        g_autofree char *lost = lost_keys(self, ui->input);
        if (*lost)
            self->mode = CONFIRMING_ARROWS;
        else
            accept_arrows(self);
    }
    ui_tooltip(ui, "Makes the arrows second keys for driving. Page up and Page down then move the "
                   "camera");
}

static void widgets(Screen *screen, Ui *ui)
{
    ControlsPage *self = (ControlsPage *)screen;
    ScreenRect area = page_begin(ui, "Controls", WIDTH), footer = cut_bottom(&area, UI_ROW);
    const char *groups[TAB_COUNT] = {[DEVICES_TAB] = "Devices"};
    for (ActionGroup group = 0; group < GROUP_COUNT; group++)
        groups[group] = group_title(group);
    ui_choice(ui, cut_top(&area, UI_ROW + UI_GAP), "", &self->group, groups, TAB_COUNT);
    if (self->group == DEVICES_TAB)
        device_list(self, ui, area);
    else
        binding_table(self, ui, area);
    page_end(screen, ui, footer);
    ScreenRect preset = cut_right(&footer, PRESET_WIDTH);
    if (ui_button(ui, cut_right(&footer, RESET_WIDTH), "Restore defaults", BUTTON_PLAIN))
        self->mode = RESTORING;
    arrows_button(self, ui, preset);

    if (self->mode == LISTENING)
        listen_for_key(self, ui);
    else if (self->mode == RESOLVING_CONFLICT)
        resolve_conflict(self, ui);
    else if (self->mode == RESTORING)
        ask_to_restore(self, ui);
    else if (self->mode == CONFIRMING_ARROWS)
        confirm_arrows(self, ui);
}

void controls_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "controls", .widgets = widgets};
    shell_push(shell, screen_new(&KIND, sizeof(ControlsPage)));
}
