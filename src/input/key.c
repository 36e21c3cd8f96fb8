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
    "LeftAlt", "RightAlt",
    "MouseLeft", "MouseMiddle", "MouseRight",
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
