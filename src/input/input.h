// Events gathered into what one tick needs to know.
#pragma once

#include "input/bindings.h"
#include "input/event.h"

// What the player's layout prints on each key, in UTF-8. Empty where the key's name will do.
typedef struct {
    char text[KEY_COUNT][8];
} KeyCaps;

typedef struct {
    Bindings bindings;
    KeyCaps caps;
    bool down[KEY_COUNT];
    Pointer pointer;
    bool pointer_known;

    // Since the last tick.
    bool pressed[KEY_COUNT];
    Pointer motion;
    double scroll;
} Input;

// Default bindings, and nothing held.
Input input_new(void);

// Losing focus releases everything. Tab is ignored while Alt is down.
void input_handle(Input *input, Event event);

// Uses up presses, motion and scrolling, so that exactly one tick sees each.
void input_end_tick(Input *input);

// Makes the next pointer position count as no motion. Capturing the cursor makes it jump.
void input_forget_pointer(Input *input);

// A tap that began and ended between two ticks is held for one tick.
bool input_held(const Input *input, Action action);

// True for one tick per press.
bool input_pressed(const Input *input, Action action);

// -1, 0 or +1, from the keys held now.
double input_axis(const Input *input, Action negative, Action positive);

// The action's first key, for a hint: "W" ("Z" on a French keyboard), "Shift", "Esc".
const char *input_label(const Input *input, Action action);
