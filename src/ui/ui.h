// The state behind immediate-mode widgets: what has the pointer, and what has the focus.
//
// A screen describes its widgets in one function, which runs in three kinds of pass. Each tick has
// one to act on input and one to survey the result; each frame has one to paint. Only acting and
// surveying change anything, so a script plays the same with pictures or without.
#pragma once

#include <glib.h>

#include "input/input.h"
#include "ui/text.h"

#define UI_NOTHING (-1) // as an id; a widget's id is its place in the order of a pass
#define UI_LAYERS 5
#define UI_NAME_LENGTH 48 // characters

typedef enum { PASS_ACT, PASS_SURVEY, PASS_PAINT } Pass;

// What keys and the pad ask of widgets.
typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_NEXT,
    NAV_PREVIOUS,
    NAV_PRESS,
    NAV_BACK,
} Nav;

// A widget, as the last survey found it.
typedef struct {
    Area pixels;
    int layer;
    char name[4 * UI_NAME_LENGTH + 1];
} Stop;

// A panel, which keeps the pointer from the widgets before it.
typedef struct {
    Area pixels;
    int first_above; // id
} Cover;

typedef struct {
    const char *(*read)(void *context); // valid UTF-8
    void (*write)(void *context, const char *text);
    void *context;
} Clipboard;

// The one text field that is being typed in.
typedef struct {
    uint64_t key; // of its field, or 0
    GString *text;
    size_t first;         // byte that shows
    size_t caret, anchor; // in bytes; between them lies the selection
    bool seen;            // its field was in this pass
    bool on_screen_keys;  // for a pad
    bool done;            // with those
    bool menu_open;
    vec2s menu_at;
} Typing;

// What a screen must remember to come back to the same widget.
typedef struct {
    int top_layer;
    int ids[UI_LAYERS];
} Focus;

#define FOCUS_NOWHERE ((Focus){0, {UI_NOTHING}})

typedef struct {
    Painter painter;
    const Input *input;
    Clipboard clipboard;
    Focus focus;
    Stop *stops, *parts;
    Cover *covers;
    int held;                 // where the left button went down
    Area held_pixels;         // where that was, for a drag that moves its own widget
    Area focus_pixels;        // where the focus was before this survey
    const char *wanted_field; // by its prompt: typing starts in it in the next survey
    Typing typing;
    int64_t age;        // ticks since the top layer opened
    double stillness;   // seconds since the player last did anything
    bool grabs_keys;    // so they mean nothing to anyone else
    bool claims_escape; // see `ui_escape`
    bool on_field;      // a text field has the focus, so a letter would start an edit
    bool pointer_taken; // by a panel or a widget
    double wheel;       // rows of scrolling that no list has used yet

    // In this pass.
    Pass pass;
    Nav nav;
    int count, layer;
    int pointed;    // the topmost widget under the pointer
    uint64_t scope; // set it to tell apart text fields of one name, such as those of two cars
    Area last;      // of the latest widget
    char *tip;      // to paint at the end
    Area tip_owner;
    bool ticked, confirmed, refused; // for their sounds
} Ui;

// How a widget is being treated. The last two are only ever true when acting.
typedef struct {
    int id;
    bool hovered, focused, held;
    bool pressed; // the left button has just gone down on it
    bool clicked; // or chosen with a key or the pad
} Touch;

Ui ui_new(Clipboard clipboard);
void ui_free(Ui *ui);

// Unless the pass is to paint, the painter only measures.
void ui_begin(Ui *ui, Pass pass, Painter painter, const Input *input);
void ui_end(Ui *ui);

// Drops all that is in progress, for another screen.
void ui_restart(Ui *ui, Focus focus);

// From here on, widgets lie over the earlier ones and shut them out, and one always has the focus.
// On the bottom layer nothing has it until Tab or the d-pad is pressed.
void ui_layer(Ui *ui);

// Whether widgets at this point of the pass can be used.
bool ui_is_live(const Ui *ui);

// The same, and the pass is to act.
bool ui_acts(const Ui *ui);

// Adds a widget. Its name is for scripts.
Touch ui_touch(Ui *ui, Area area, const char *name);

// Keeps the pointer from all that is beneath an area.
void ui_cover(Ui *ui, Area area);

// Names a part of a widget, so that a script can point at it.
void ui_name_part(Ui *ui, Area area, const char *name);

// What this tick's keys ask of widgets. With nothing in focus, most belong to the level beneath.
Nav ui_nav_asked(const Ui *ui);

// Uses up this tick's request, if it is that one.
bool ui_take(Ui *ui, Nav nav);

// Whether the pass acts, and a key would not be typed into a field.
bool ui_takes_commands(const Ui *ui);

// Whether an action's key was pressed, and is not one that works the widgets.
bool ui_shortcut(const Ui *ui, Action action);

// Whether a key that cannot be rebound was pressed, without Ctrl, and is free to be a command.
bool ui_key(const Ui *ui, Key key);

// The key whose cap prints what this one does on a US keyboard, or else the key itself.
Key ui_key_printing(const Ui *ui, Key key);

// Like `ui_key`, for Ctrl and the key that prints a letter.
bool ui_control_key(const Ui *ui, char printed);

// Keeps keys from moving the focus or reaching the game, for as long as each pass calls it.
void ui_grab_keys(Ui *ui);

// Whether Esc or a pad's B was pressed. Esc opens no menu for as long as each pass calls this.
bool ui_escape(Ui *ui);

// Whether a widget, a dialog or typing has the keys.
bool ui_has_focus(const Ui *ui);

// The same, or Esc is spoken for.
bool ui_has_keys(const Ui *ui);

vec2s ui_pointer(const Ui *ui);

// On the top layer. NULL if there is none.
const Stop *ui_find(const Ui *ui, const char *name);
const Stop *ui_focused(const Ui *ui);
