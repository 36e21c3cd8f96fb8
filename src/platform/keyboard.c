#include "platform/keyboard.h"

#include <GLFW/glfw3.h>
#include <glib.h>

static const Key named_keys[GLFW_KEY_LAST + 1] = {
    [GLFW_KEY_MINUS] = KEY_MINUS,
    [GLFW_KEY_EQUAL] = KEY_EQUAL,
    [GLFW_KEY_LEFT_BRACKET] = KEY_LEFT_BRACKET,
    [GLFW_KEY_RIGHT_BRACKET] = KEY_RIGHT_BRACKET,
    [GLFW_KEY_BACKSLASH] = KEY_BACKSLASH,
    [GLFW_KEY_SEMICOLON] = KEY_SEMICOLON,
    [GLFW_KEY_APOSTROPHE] = KEY_APOSTROPHE,
    [GLFW_KEY_GRAVE_ACCENT] = KEY_GRAVE,
    [GLFW_KEY_COMMA] = KEY_COMMA,
    [GLFW_KEY_PERIOD] = KEY_PERIOD,
    [GLFW_KEY_SLASH] = KEY_SLASH,
    [GLFW_KEY_SPACE] = KEY_SPACE,
    [GLFW_KEY_TAB] = KEY_TAB,
    [GLFW_KEY_ESCAPE] = KEY_ESCAPE,
    [GLFW_KEY_ENTER] = KEY_ENTER,
    [GLFW_KEY_BACKSPACE] = KEY_BACKSPACE,
    [GLFW_KEY_INSERT] = KEY_INSERT,
    [GLFW_KEY_DELETE] = KEY_DELETE,
    [GLFW_KEY_HOME] = KEY_HOME,
    [GLFW_KEY_END] = KEY_END,
    [GLFW_KEY_PAGE_UP] = KEY_PAGE_UP,
    [GLFW_KEY_PAGE_DOWN] = KEY_PAGE_DOWN,
    [GLFW_KEY_UP] = KEY_UP,
    [GLFW_KEY_DOWN] = KEY_DOWN,
    [GLFW_KEY_LEFT] = KEY_LEFT,
    [GLFW_KEY_RIGHT] = KEY_RIGHT,
    [GLFW_KEY_LEFT_SHIFT] = KEY_LEFT_SHIFT,
    [GLFW_KEY_RIGHT_SHIFT] = KEY_RIGHT_SHIFT,
    [GLFW_KEY_LEFT_CONTROL] = KEY_LEFT_CONTROL,
    [GLFW_KEY_RIGHT_CONTROL] = KEY_RIGHT_CONTROL,
    [GLFW_KEY_LEFT_ALT] = KEY_LEFT_ALT,
    [GLFW_KEY_RIGHT_ALT] = KEY_RIGHT_ALT,
    [GLFW_KEY_LEFT_SUPER] = KEY_LEFT_SUPER,
    [GLFW_KEY_RIGHT_SUPER] = KEY_RIGHT_SUPER,
    [GLFW_KEY_KP_ADD] = KEY_KEYPAD_ADD,
    [GLFW_KEY_KP_SUBTRACT] = KEY_KEYPAD_SUBTRACT,
    [GLFW_KEY_KP_ENTER] = KEY_KEYPAD_ENTER,
};

Key keyboard_key(int glfw_key)
{
    if (glfw_key >= GLFW_KEY_A && glfw_key <= GLFW_KEY_Z)
        return (Key)(KEY_A + glfw_key - GLFW_KEY_A);
    if (glfw_key >= GLFW_KEY_0 && glfw_key <= GLFW_KEY_9)
        return (Key)(KEY_0 + glfw_key - GLFW_KEY_0);
    if (glfw_key >= GLFW_KEY_F1 && glfw_key <= GLFW_KEY_F12)
        return (Key)(KEY_F1 + glfw_key - GLFW_KEY_F1);
    if (glfw_key >= GLFW_KEY_KP_0 && glfw_key <= GLFW_KEY_KP_9)
        return (Key)(KEY_KEYPAD_0 + glfw_key - GLFW_KEY_KP_0);
    return glfw_key == GLFW_KEY_UNKNOWN ? KEY_NONE : named_keys[glfw_key];
}

KeyCaps keyboard_caps(void)
{
    KeyCaps caps = {0};
    for (int code = GLFW_KEY_APOSTROPHE; code <= GLFW_KEY_GRAVE_ACCENT; code++) {
        Key key = keyboard_key(code);
        const char *printed = key == KEY_NONE ? NULL : glfwGetKeyName(code, 0);
        if (printed)
            g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(printed)), caps.text[key]);
    }
    return caps;
}
