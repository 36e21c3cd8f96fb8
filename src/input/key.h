// Keys, mouse buttons and pad controls. A key is a position, named after what a US keyboard or an
// Xbox pad prints there.
#pragma once

#include <stdbool.h>

// Letters, digits and function keys run in order, so KEY_A + 2 is C.
typedef enum {
    KEY_NONE,
    // clang-format off
    KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_0, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9,
    KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11,
    KEY_F12,
    KEY_MINUS, KEY_EQUAL, KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_BACKSLASH, KEY_SEMICOLON,
    KEY_APOSTROPHE, KEY_GRAVE, KEY_COMMA, KEY_PERIOD, KEY_SLASH,
    KEY_SPACE, KEY_TAB, KEY_ESCAPE, KEY_ENTER, KEY_BACKSPACE,
    KEY_INSERT, KEY_DELETE, KEY_HOME, KEY_END, KEY_PAGE_UP, KEY_PAGE_DOWN,
    KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT,
    KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT, KEY_LEFT_CONTROL, KEY_RIGHT_CONTROL,
    KEY_LEFT_ALT, KEY_RIGHT_ALT, KEY_LEFT_SUPER, KEY_RIGHT_SUPER,
    KEY_KEYPAD_0, KEY_KEYPAD_1, KEY_KEYPAD_2, KEY_KEYPAD_3, KEY_KEYPAD_4,
    KEY_KEYPAD_5, KEY_KEYPAD_6, KEY_KEYPAD_7, KEY_KEYPAD_8, KEY_KEYPAD_9,
    KEY_KEYPAD_ADD, KEY_KEYPAD_SUBTRACT, KEY_KEYPAD_ENTER,

    KEY_MOUSE_LEFT, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT,

    KEY_PAD_A, KEY_PAD_B, KEY_PAD_X, KEY_PAD_Y, KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER,
    KEY_PAD_BACK, KEY_PAD_START, KEY_PAD_LEFT_THUMB, KEY_PAD_RIGHT_THUMB,
    KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT,

    // Analogue: each direction of a stick is a key of its own.
    KEY_PAD_LEFT_TRIGGER, KEY_PAD_RIGHT_TRIGGER,
    KEY_PAD_LEFT_STICK_LEFT, KEY_PAD_LEFT_STICK_RIGHT,
    KEY_PAD_LEFT_STICK_UP, KEY_PAD_LEFT_STICK_DOWN,
    KEY_PAD_RIGHT_STICK_LEFT, KEY_PAD_RIGHT_STICK_RIGHT,
    KEY_PAD_RIGHT_STICK_UP, KEY_PAD_RIGHT_STICK_DOWN,
    // clang-format on
    KEY_COUNT,
} Key;

enum { PAD_KEY_COUNT = KEY_COUNT - KEY_PAD_A };

// The name that scripts use: "W", "LeftShift", "MouseLeft", "PadA".
const char *key_name(Key key);

// Case does not matter. KEY_NONE if there is no such key.
Key key_from_name(const char *name);

// Short text for a key cap, as on a US keyboard: "W", "Shift", "[", "RT", "Left click".
const char *key_label(Key key);

// A letter, a digit or a punctuation mark, away from the keypad.
bool key_prints(Key key);

bool key_is_mouse(Key key);
bool key_is_pad(Key key);

// A trigger, or one direction of a stick.
bool key_is_analogue(Key key);
