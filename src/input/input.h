// The input state for one tick, built from events: keys, pointer, text and the actions they
// trigger.
#pragma once

#include "input/bindings.h"
#include "input/event.h"

#define DEFAULT_DEAD_ZONE 0.15

// What the player's layout prints on each key, in UTF-8. Empty where key_label will do.
typedef struct {
    char text[KEY_COUNT][8];
} KeyCaps;

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

typedef struct {
    Bindings bindings;
    KeyCaps caps;
    double dead_zone; // the share of a stick's travel that is ignored, from 0 to 1

    Device device;   // the one last used
    bool pad_active; // a pad is ignored until a button is pressed, or a mapped control pushed
    bool down[KEY_COUNT];
    int64_t ticks_down[KEY_COUNT];
    double travel[KEY_COUNT];  // of analogue keys, from 0 to 1, before the dead zone
    bool past_half[KEY_COUNT]; // of analogue keys, with hysteresis
    bool on_wheel[KEY_COUNT];  // its travel comes from a wheel, which has no play to hide
    bool in_chord[KEY_COUNT];  // a printing key that went down under an unbound Ctrl, Alt or Super
    bool pads_muted;           // joysticks are still followed, but press nothing
    Joystick joysticks[MAX_JOYSTICKS];
    double mapped_travel[PAD_KEY_COUNT]; // as the mappings last gave it
    Pointer pointer;
    bool pointer_known;

    // Since the last tick.
    bool pressed[KEY_COUNT];
    bool released[KEY_COUNT];
    bool menu_pressed[ACTION_COUNT]; // picked in a menu, which counts as a press
    Key shortcut;                    // the one pressed with Ctrl, or KEY_NONE
    Pointer motion;
    double scroll;
    char typed[64];      // UTF-8, terminated, with no control characters
    const char *dropped; // a file's path, or NULL
} Input;

// Default bindings and dead zone, and nothing held.
Input input_new(void);

// If the joysticks' mappings have changed, the pad's keys follow at once.
void input_set_bindings(Input *input, const Bindings *bindings);

// Losing focus releases everything. Tab is ignored while Alt is down.
void input_handle(Input *input, Event event);

// Whether later events should wait for the next tick, so that a menu sees them one at a time and in
// order. True after a press of any key that does more than drive, a shortcut, a mouse button's
// press or release, a dropped file, or as much text as `typed` holds.
bool input_tick_is_full(const Input *input);

// Uses up presses, releases, motion, scrolling and text, so that exactly one tick sees each.
void input_end_tick(Input *input);

// Forgets the keys that were just pressed. Each counts again from its next press.
void input_release_pressed(Input *input);

// Makes the next pointer position count as no motion. Capturing the cursor makes it jump.
void input_forget_pointer(Input *input);

static inline bool input_pointer_moved(const Input *input)
{
    return input->motion.x != 0 || input->motion.y != 0;
}

// ---- Keys. These leave out a key that is `in_chord`.

// The share of an analogue key's travel that is ignored. Triggers and wheels have small fixed ones.
double input_key_dead_zone(const Input *input, Key key);

// From 0 to 1. An analogue key starts from 0 at the edge of its dead zone.
double input_key_amount(const Input *input, Key key);

// From -1 to +1.
double input_key_axis(const Input *input, Key negative, Key positive);

// True on the press, and then over and over while the key is held.
bool input_repeats(const Input *input, Key key);

// A key that was pressed since the last tick, or KEY_NONE.
Key input_any_pressed(const Input *input);

bool input_shift(const Input *input);
bool input_control(const Input *input);

// Whether Ctrl, and not AltGr, came with a press of the key whose cap prints this character. On a
// layout that has no such cap, the key is the one in its place on a US keyboard.
bool input_shortcut(const Input *input, char printed);

// Short text for a key cap: "W" ("Z" on a French keyboard), "Shift", "Esc", "RT", "Left click".
const char *input_key_label(const Input *input, Key key);

// ---- Actions. A key that is `in_chord` works only the car's pedals, wheel, boost and handbrake.

// A tap that began and ended between two ticks is held for one tick.
bool input_held(const Input *input, Action action);

// True for one tick per press.
bool input_pressed(const Input *input, Action action);

// From 0 to 1: the most that any of its keys gives.
double input_amount(const Input *input, Action action);

// From -1 to +1, from the keys held now.
double input_axis(const Input *input, Action negative, Action positive);

// For a hint: the label of the action's pad control if the pad was used last, or else of its first
// bound key. "" if it has neither.
const char *input_label(const Input *input, Action action);
