// What an Input says about keys and actions. input.c keeps it up to date.
#include "input/input.h"

#include <glib.h>

#include "core/scalar.h"

#define TRIGGER_DEAD_ZONE 0.04 // of its travel

// In ticks.
enum { REPEAT_DELAY = TICKS_PER_SECOND * 35 / 100, REPEAT_INTERVAL = TICKS_PER_SECOND / 15 };

static bool key_held(const Input *input, Key key)
{
    return input->down[key] || input->pressed[key];
}

double input_key_dead_zone(const Input *input, Key key)
{
    bool is_trigger = key == KEY_PAD_LEFT_TRIGGER || key == KEY_PAD_RIGHT_TRIGGER;
    return is_trigger ? TRIGGER_DEAD_ZONE : input->dead_zone;
}

double input_key_amount(const Input *input, Key key)
{
    if (!key_is_analogue(key))
        return key_held(input, key);
    double dead_zone = input_key_dead_zone(input, key);
    return input->travel[key] > dead_zone ? (input->travel[key] - dead_zone) / (1 - dead_zone) : 0;
}

double input_key_axis(const Input *input, Key negative, Key positive)
{
    return input_key_amount(input, positive) - input_key_amount(input, negative);
}

bool input_repeats(const Input *input, Key key)
{
    int64_t overdue = input->ticks_down[key] - REPEAT_DELAY;
    return input->pressed[key] ||
           (input->down[key] && overdue >= 0 && overdue % REPEAT_INTERVAL == 0);
}

Key input_any_pressed(const Input *input)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (input->pressed[key])
            return key;
    return KEY_NONE;
}

bool input_shift(const Input *input)
{
    return input->down[KEY_LEFT_SHIFT] || input->down[KEY_RIGHT_SHIFT];
}

bool input_control(const Input *input)
{
    return input->down[KEY_LEFT_CONTROL] || input->down[KEY_RIGHT_CONTROL];
}

static bool spells(const char *label, char character)
{
    return label[0] == g_ascii_toupper(character) && label[1] == '\0';
}

static bool layout_prints(const Input *input, char character)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (!key_is_pad(key) && spells(input_key_label(input, key), character))
            return true;
    return false;
}

bool input_shortcut(const Input *input, char printed)
{
    Key key = input->shortcut;
    if (key == KEY_NONE || key_is_pad(key))
        return false;
    return spells(layout_prints(input, printed) ? input_key_label(input, key) : key_label(key),
                  printed);
}

const char *input_key_label(const Input *input, Key key)
{
    return input->caps.text[key][0] ? input->caps.text[key] : key_label(key);
}

static bool any_bound(const Input *input, Action action, const bool keys[KEY_COUNT])
{
    for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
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
    return input->chosen[action] || any_bound(input, action, input->pressed);
}

double input_amount(const Input *input, Action action)
{
    double most = 0;
    for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
        most = fmax(most, input_key_amount(input, input->bindings.keys[action][slot]));
    return most;
}

double input_axis(const Input *input, Action negative, Action positive)
{
    return input_amount(input, positive) - input_amount(input, negative);
}

const char *input_label(const Input *input, Action action)
{
    const Key *keys = input->bindings.keys[action];
    if (input->device == DEVICE_PAD && keys[SLOT_PAD] >= KEY_PAD_LEFT_STICK_LEFT)
        return keys[SLOT_PAD] < KEY_PAD_RIGHT_STICK_LEFT ? "Left stick" : "Right stick";
    if (input->device == DEVICE_PAD && keys[SLOT_PAD] != KEY_NONE)
        return input_key_label(input, keys[SLOT_PAD]);
    return input_key_label(input, keys[keys[SLOT_FIRST] != KEY_NONE ? SLOT_FIRST : SLOT_SECOND]);
}
