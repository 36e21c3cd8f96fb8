#include "input/key.h"

#include <assert.h>
#include <glib.h>

// In the order of the enumeration.
// clang-format off
static const char *const names[] = {
    "",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Minus", "Equal", "LeftBracket", "RightBracket", "Backslash", "Semicolon",
    "Apostrophe", "Grave", "Comma", "Period", "Slash",
    "Space", "Tab", "Escape", "Enter", "Backspace",
    "Insert", "Delete", "Home", "End", "PageUp", "PageDown",
    "Up", "Down", "Left", "Right",
    "LeftShift", "RightShift", "LeftControl", "RightControl",
    "LeftAlt", "RightAlt", "LeftSuper", "RightSuper",
    "Keypad0", "Keypad1", "Keypad2", "Keypad3", "Keypad4",
    "Keypad5", "Keypad6", "Keypad7", "Keypad8", "Keypad9",
    "KeypadAdd", "KeypadSubtract", "KeypadEnter",
    "MouseLeft", "MouseMiddle", "MouseRight",
    "PadA", "PadB", "PadX", "PadY", "PadLeftBumper", "PadRightBumper",
    "PadBack", "PadStart", "PadLeftThumb", "PadRightThumb",
    "PadUp", "PadDown", "PadLeft", "PadRight",
    "PadLeftTrigger", "PadRightTrigger",
    "PadLeftStickLeft", "PadLeftStickRight", "PadLeftStickUp", "PadLeftStickDown",
    "PadRightStickLeft", "PadRightStickRight", "PadRightStickUp", "PadRightStickDown",
};

// Only where the label differs from the name. Each row continues through the keys that follow.
static const char *const labels[KEY_COUNT] = {
    [KEY_MINUS] = "-", "=", "[", "]", "\\", ";", "'", "`", ",", ".", "/",
    [KEY_ESCAPE] = "Esc",
    [KEY_PAGE_UP] = "Page up", "Page down",
    [KEY_LEFT_SHIFT] = "Shift", "Right Shift", "Ctrl", "Right Ctrl", "Alt", "Right Alt",
    [KEY_LEFT_SUPER] = "Super", "Right Super",
    [KEY_KEYPAD_0] = "Num 0", "Num 1", "Num 2", "Num 3", "Num 4",
    [KEY_KEYPAD_5] = "Num 5", "Num 6", "Num 7", "Num 8", "Num 9",
    [KEY_KEYPAD_ADD] = "Num +", "Num -", "Num Enter",
    [KEY_MOUSE_LEFT] = "Left click", "Middle click", "Right click",
    [KEY_PAD_A] = "A", "B", "X", "Y", "LB", "RB", "Select", "Start", "LS click", "RS click",
    [KEY_PAD_UP] = "D-pad up", "D-pad down", "D-pad left", "D-pad right",
    [KEY_PAD_LEFT_TRIGGER] = "LT", "RT",
    [KEY_PAD_LEFT_STICK_LEFT] = "LS left", "LS right", "LS up", "LS down",
    [KEY_PAD_RIGHT_STICK_LEFT] = "RS left", "RS right", "RS up", "RS down",
};
// clang-format on
static_assert(G_N_ELEMENTS(names) == KEY_COUNT, "every key has a name");

const char *key_name(Key key)
{
    return names[key];
}

Key key_from_name(const char *name)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (g_ascii_strcasecmp(name, names[key]) == 0)
            return key;
    return KEY_NONE;
}

const char *key_label(Key key)
{
    return labels[key] ? labels[key] : names[key];
}

bool key_prints(Key key)
{
    return (key >= KEY_A && key <= KEY_9) || (key >= KEY_MINUS && key <= KEY_SLASH);
}

bool key_is_mouse(Key key)
{
    return key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_RIGHT;
}

bool key_is_pad(Key key)
{
    return key >= KEY_PAD_A && key <= KEY_PAD_RIGHT_STICK_DOWN;
}

bool key_is_analogue(Key key)
{
    return key >= KEY_PAD_LEFT_TRIGGER && key <= KEY_PAD_RIGHT_STICK_DOWN;
}
