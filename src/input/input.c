// From events to the state of an Input. reading.c answers questions about it.
#include "input/input.h"

#include <glib.h>
#include <math.h>
#include <string.h>

// In shares of an analogue key's travel. It goes down past PRESS_TRAVEL, and comes up again once it
// is HYSTERESIS short of that, so that a trembling thumb presses it once.
#define PRESS_TRAVEL 0.5
#define HYSTERESIS 0.15

#define MAX_CHARACTER_BYTES 4

static const struct {
    Key negative, positive;
} axis_keys[AXIS_COUNT] = {
    [AXIS_LEFT_X] = {KEY_PAD_LEFT_STICK_LEFT, KEY_PAD_LEFT_STICK_RIGHT},
    [AXIS_LEFT_Y] = {KEY_PAD_LEFT_STICK_UP, KEY_PAD_LEFT_STICK_DOWN},
    [AXIS_RIGHT_X] = {KEY_PAD_RIGHT_STICK_LEFT, KEY_PAD_RIGHT_STICK_RIGHT},
    [AXIS_RIGHT_Y] = {KEY_PAD_RIGHT_STICK_UP, KEY_PAD_RIGHT_STICK_DOWN},
    [AXIS_LEFT_TRIGGER] = {KEY_NONE, KEY_PAD_LEFT_TRIGGER},
    [AXIS_RIGHT_TRIGGER] = {KEY_NONE, KEY_PAD_RIGHT_TRIGGER},
};

Input input_new(void)
{
    return (Input){.bindings = bindings_default(), .dead_zone = DEFAULT_DEAD_ZONE};
}

static void press(Input *input, Key key)
{
    bool alt = input->down[KEY_LEFT_ALT] || input->down[KEY_RIGHT_ALT];
    if (key == KEY_NONE || input->down[key] || (key == KEY_TAB && alt))
        return;
    // Some systems report AltGr as Ctrl and Alt together.
    if (input_control(input) && !alt)
        input->shortcut = key;
    input->down[key] = true;
    input->pressed[key] = true;
    input->ticks_down[key] = 0;
    input->device = key_is_pad(key)     ? DEVICE_PAD
                    : key_is_mouse(key) ? DEVICE_MOUSE
                                        : DEVICE_KEYBOARD;
}

static void release(Input *input, Key key)
{
    input->released[key] |= input->down[key];
    input->down[key] = false;
}

static void set_travel(Input *input, Key key, double travel)
{
    double threshold = fmax(PRESS_TRAVEL, input_key_dead_zone(input, key));
    bool past_half = travel > threshold - (input->past_half[key] ? HYSTERESIS : 0);
    if (!past_half)
        release(input, key);
    else if (!input->past_half[key])
        press(input, key);
    input->travel[key] = travel;
    input->past_half[key] = past_half;
}

static void set_key(Input *input, Key key, bool down)
{
    input->pad_adopted |= down && key_is_pad(key);
    if (key_is_analogue(key))
        set_travel(input, key, down);
    else if (down)
        press(input, key);
    else
        release(input, key);
}

static void move_axis(Input *input, PadMotion motion)
{
    if (!input->pad_adopted)
        return;
    if (axis_keys[motion.axis].negative != KEY_NONE)
        set_travel(input, axis_keys[motion.axis].negative, CLAMP(-motion.value, 0, 1));
    set_travel(input, axis_keys[motion.axis].positive, CLAMP(motion.value, 0, 1));
}

static void lose_pad(Input *input)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (key_is_pad(key))
            set_key(input, key, false);
    input->pad_adopted = false;
    if (input->device == DEVICE_PAD)
        input->device = DEVICE_KEYBOARD;
}

static void move_pointer(Input *input, Pointer to)
{
    Pointer step = {to.x - input->pointer.x, to.y - input->pointer.y};
    if (input->pointer_known) {
        input->motion.x += step.x;
        input->motion.y += step.y;
    }
    if (step.x != 0 || step.y != 0)
        input->device = DEVICE_MOUSE;
    input->pointer = to;
    input->pointer_known = true;
}

static bool has_room_to_type(const Input *input)
{
    return strlen(input->typed) + MAX_CHARACTER_BYTES < sizeof input->typed;
}

static void type(Input *input, gunichar character)
{
    if (!g_unichar_validate(character) || g_unichar_iscntrl(character) || !has_room_to_type(input))
        return;
    char *end = input->typed + strlen(input->typed);
    end[g_unichar_to_utf8(character, end)] = '\0';
    input->device = DEVICE_KEYBOARD;
}

static void forget_changes(Input *input)
{
    memset(input->pressed, 0, sizeof input->pressed);
    memset(input->released, 0, sizeof input->released);
    input->shortcut = KEY_NONE;
    input->motion = (Pointer){0};
    input->scroll = 0;
    input->typed[0] = '\0';
}

// Whatever is let go from now on is reported to another window.
static void lose_focus(Input *input)
{
    forget_changes(input);
    input_forget_pointer(input);
    memset(input->down, 0, sizeof input->down);
    memset(input->travel, 0, sizeof input->travel);
    memset(input->past_half, 0, sizeof input->past_half);
}

void input_handle(Input *input, Event event)
{
    switch (event.kind) {
    case EVENT_KEY_DOWN:
    case EVENT_KEY_UP:
        set_key(input, event.key, event.kind == EVENT_KEY_DOWN);
        break;
    case EVENT_POINTER:
        move_pointer(input, event.pointer);
        break;
    case EVENT_SCROLL:
        input->scroll += event.scroll;
        input->device = DEVICE_MOUSE;
        break;
    case EVENT_TEXT:
        type(input, event.character);
        break;
    case EVENT_RESIZE: // moves the corner that the pointer is measured from
        input_forget_pointer(input);
        break;
    case EVENT_FOCUS:
        if (!event.focused)
            lose_focus(input);
        break;
    case EVENT_PAD_AXIS:
        move_axis(input, event.pad);
        break;
    case EVENT_PAD_GONE:
        lose_pad(input);
        break;
    case EVENT_DROP:
        input->dropped = event.path;
        break;
    }
}

bool input_is_full(const Input *input)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        if (key_is_mouse(key) && (input->pressed[key] || input->released[key]))
            return true;
        bool works_menus = key == KEY_SPACE || key == KEY_PAD_A || key == KEY_PAD_B;
        if (input->pressed[key] &&
            (works_menus || !bindings_use(&input->bindings, GROUP_DRIVING, key)))
            return true;
    }
    return input->shortcut != KEY_NONE || input->dropped || !has_room_to_type(input);
}

void input_end_tick(Input *input)
{
    forget_changes(input);
    input->dropped = NULL;
    memset(input->chosen, 0, sizeof input->chosen);
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        input->ticks_down[key] += input->down[key];
}

// `past_half` stays, or a stick that is still held over would press its key again as it trembled.
void input_release_pressed(Input *input)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        input->down[key] &= !input->pressed[key];
    forget_changes(input);
}

void input_forget_pointer(Input *input)
{
    input->pointer_known = false;
}
