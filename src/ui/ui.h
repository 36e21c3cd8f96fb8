// The state behind immediate-mode widgets: what has the pointer, and what has the focus.
//
// A screen describes its widgets in one function, which runs in three kinds of pass. Each tick has
// an input pass and then a layout pass; each frame has a paint pass. Painting changes nothing, so a
// script plays the same with or without rendering.
#pragma once

#include <glib.h>

#include "ui/navigation.h"
#include "ui/paint/text.h"
#include "ui/text_edit.h"

#define UI_LAYERS 5

typedef enum {
    PASS_INPUT,  // applies this tick's input
    PASS_LAYOUT, // records each widget's name and place, for navigation and scripts
    PASS_PAINT,
} UiPass;

// A panel, which blocks the pointer from the widgets that were added before it.
typedef struct {
    ScreenRect pixels;
    int first_above; // id of the first widget on top of it
} PlacedPanel;

// The focused widget of each layer. A covered screen saves this, to restore it later.
typedef struct {
    int top_layer;
    int ids[UI_LAYERS];
} Focus;

#define FOCUS_NOWHERE ((Focus){.ids = {UI_NOTHING}})

typedef struct {
    Painter painter;
    const Input *input;
    Clipboard clipboard;
    Focus focus;
    PlacedWidget *widgets, *parts;
    PlacedPanel *panels;
    int held;                  // id of the widget on which the left button went down
    ScreenRect held_pixels;    // its area then, since a drag may move it
    ScreenRect focus_pixels;   // the focused widget's area before this layout pass
    const char *field_to_edit; // prompt of a field to start editing in the next layout pass
    TextEdit edit;
    int64_t age;        // ticks since the top layer opened
    double idle_time;   // seconds since the player last did anything
    bool grabs_keys;    // see `ui_grab_keys`
    bool claims_escape; // see `ui_escape`
    bool on_field;      // a text field has the focus, so a letter would start an edit
    bool pointer_taken; // by a panel or a widget
    double wheel;       // the fraction of a row left over from scrolling a list

    // In this pass.
    UiPass pass;
    NavCommand nav;
    int count, layer;
    int hovered;     // the topmost widget under the pointer
    uint64_t scope;  // set it to tell apart text fields of one name, such as those of two cars
    ScreenRect last; // of the widget just added
    char *tooltip;   // to paint at the end
    ScreenRect tooltip_owner;
    bool ticked, confirmed, refused; // which feedback sounds to play
} Ui;

// How the player is interacting with a widget. The last two are set only in the input pass.
typedef struct {
    int id;
    bool hovered, focused, held;
    bool pressed; // the left button has just gone down on it
    bool clicked; // or activated with a key or the pad
} WidgetState;

Ui ui_new(Clipboard clipboard);
void ui_free(Ui *ui);

// Cancels any drag or edit, when another screen takes over.
void ui_restart(Ui *ui, Focus focus);

// ---- Widgets

// Starts a modal layer: later widgets cover and disable earlier ones, and one always has the focus.
// On the bottom layer nothing has it until Tab or the d-pad is pressed.
void ui_push_layer(Ui *ui);

// Whether widgets added at this point are on the top layer, and so can be used.
bool ui_on_top_layer(const Ui *ui);

// Whether they are on the top layer and this is the input pass.
bool ui_handles_input(const Ui *ui);

// Adds a widget. Its name is for scripts.
WidgetState ui_add_widget(Ui *ui, ScreenRect area, const char *name);

// Blocks the pointer from everything beneath an area.
void ui_block_pointer(Ui *ui, ScreenRect area);

// Names a part of a widget, so that a script can point at it.
void ui_name_part(Ui *ui, ScreenRect area, const char *name);

// In points.
vec2s ui_pointer(const Ui *ui);

// Both look only on the top layer, and return NULL if there is none.
const PlacedWidget *ui_find(const Ui *ui, const char *name);
const PlacedWidget *ui_focused(const Ui *ui);

// The area within which menus and tooltips stay.
static inline ScreenRect ui_popup_bounds(const Ui *ui)
{
    return area_inset(painter_area(&ui->painter), UI_GRID, UI_GRID);
}

// Where the top layer keeps the id of its focused widget.
static inline int *ui_focus_id(Ui *ui)
{
    return &ui->focus.ids[ui->focus.top_layer];
}

// ---- Keys: whether a press belongs to a widget, a command or the level beneath

// This tick's navigation command. With nothing in focus, only Tab and the d-pad give one.
NavCommand ui_nav_command(const Ui *ui);

// Consumes this tick's navigation command, if it is `nav`.
bool ui_take_nav(Ui *ui, NavCommand nav);

// Whether this is the input pass, and a key would not be typed into a field.
bool ui_takes_commands(const Ui *ui);

// Whether an action's key was pressed, and is not being used for navigation.
bool ui_shortcut(const Ui *ui, Action action);

// Whether a key that cannot be rebound was pressed alone, and is free to be a command.
bool ui_key(const Ui *ui, Key key);

// Like `ui_key`, for Ctrl and the key that prints a letter.
bool ui_control_key(const Ui *ui, char printed);

// Keeps keys from moving the focus or reaching the game, for as long as each pass calls it.
void ui_grab_keys(Ui *ui);

// Whether Esc or a pad's B was pressed. Esc opens no menu for as long as each pass calls this.
bool ui_escape(Ui *ui);

// Whether a widget, a dialog or typing has the keys.
bool ui_has_focus(const Ui *ui);

// The same, or `ui_escape` has claimed Esc.
bool ui_wants_keyboard(const Ui *ui);
