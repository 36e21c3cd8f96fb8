// Translates GLFW's key codes, and reads the keyboard layout.
#pragma once

#include "input/input.h"

// KEY_NONE for a key that the game has no name for.
Key keyboard_key(int glfw_key);

// What the present layout prints on each key. Needs a window with the focus: under Wayland, GLFW
// crashes if no keyboard has yet been given to one.
KeyCaps keyboard_caps(void);
