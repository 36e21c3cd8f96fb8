#include "input/input.h"

#include <string.h>

Input input_new(void)
{
    return (Input){.bindings = bindings_default()};
}

static void press(Input *input, Key key)
{
    bool switching_windows =
        key == KEY_TAB && (input->down[KEY_LEFT_ALT] || input->down[KEY_RIGHT_ALT]);
    if (key == KEY_NONE || input->down[key] || switching_windows)
        return;
    input->down[key] = true;
    input->pressed[key] = true;
}

static void move_pointer(Input *input, Pointer to)
{
    if (input->pointer_known) {
        input->motion.x += to.x - input->pointer.x;
        input->motion.y += to.y - input->pointer.y;
    }
    input->pointer = to;
    input->pointer_known = true;
}

// Whatever is let go from now on is reported to another window.
static void release_everything(Input *input)
{
    memset(input->down, 0, sizeof input->down);
    input_end_tick(input);
    input_forget_pointer(input);
}

void input_handle(Input *input, Event event)
{
    switch (event.kind) {
    case EVENT_KEY_DOWN:
        press(input, event.key);
        break;
    case EVENT_KEY_UP:
        input->down[event.key] = false;
        break;
    case EVENT_POINTER:
        move_pointer(input, event.pointer);
        break;
    case EVENT_SCROLL:
        input->scroll += event.scroll;
        break;
    case EVENT_FOCUS:
        if (!event.focused)
            release_everything(input);
        break;
    case EVENT_RESIZE: // moves the corner that the pointer is measured from
        input_forget_pointer(input);
        break;
    case EVENT_TEXT: // actions go by position, never by character
        break;
    }
}

void input_end_tick(Input *input)
{
    memset(input->pressed, 0, sizeof input->pressed);
    input->motion = (Pointer){0};
    input->scroll = 0;
}

void input_forget_pointer(Input *input)
{
    input->pointer_known = false;
}

static bool any_bound(const Input *input, Action action, const bool keys[KEY_COUNT])
{
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
        if (keys[input->bindings.keys[action][slot]])
            return true;
    return false;
}

bool input_held(const Input *input, Action action)
{
    return any_bound(input, action, input->down) || input_pressed(input, action);
}

bool input_pressed(const Input *input, Action action)
{
    return any_bound(input, action, input->pressed);
}

double input_axis(const Input *input, Action negative, Action positive)
{
    return input_held(input, positive) - input_held(input, negative);
}

const char *input_label(const Input *input, Action action)
{
    static const char *const short_names[KEY_COUNT] = {
        [KEY_ESCAPE] = "Esc",
        [KEY_LEFT_SHIFT] = "Shift",
    };
    Key key = input->bindings.keys[action][0];
    if (input->caps.text[key][0])
        return input->caps.text[key];
    return short_names[key] ? short_names[key] : key_name(key);
}
