#include "input/input.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "core/scalar.h"

// In shares of an analogue key's travel. It goes down past PRESS_TRAVEL, and comes up again once it
// is HYSTERESIS short of that, so that a trembling thumb presses it once.
#define PRESS_TRAVEL 0.5
#define HYSTERESIS 0.15

#define MAX_CHARACTER_BYTES 4

// In shares of the travel.
#define TRIGGER_DEAD_ZONE 0.04
#define WHEEL_DEAD_ZONE 0.005
#define WHEEL_WAKE_TRAVEL 0.05

// In ticks.
enum { REPEAT_DELAY = TICKS_PER_SECOND * 35 / 100, REPEAT_INTERVAL = TICKS_PER_SECOND / 15 };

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

// ---- Events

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

// Whether Ctrl, Alt or Super is down, and not as a key that is bound. `reported` covers one that
// went down in another window, or that the layout has put on another key.
static bool chord_is_held(const Input *input, bool reported)
{
    for (Key key = KEY_LEFT_CONTROL; key <= KEY_RIGHT_SUPER; key++) {
        if (input->down[key] && !bindings_have(&input->bindings, key))
            return true;
        reported &= !input->down[key];
    }
    return reported;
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
    input->pad_active |= down && key_is_pad(key);
    if (key_is_analogue(key))
        set_travel(input, key, down);
    else if (down)
        press(input, key);
    else
        release(input, key);
}

// By an event's number for the joystick. NULL if it has none.
static const JoystickMapping *mapping_of(const Input *input, int joystick)
{
    return joystick > 0
               ? joystick_mapping(input->bindings.mappings, &input->joysticks[joystick - 1])
               : NULL;
}

// Whether the system's push of a pad's key counts. The player's own mapping comes first.
static bool system_may_push(const Input *input, int joystick, Key key, JoystickSource source)
{
    const JoystickMapping *mapping = mapping_of(input, joystick);
    return !input->pads_muted && !(mapping && joystick_overrides(mapping, key, source));
}

static void handle_key(Input *input, Event event)
{
    bool down = event.kind == EVENT_KEY_DOWN;
    if (key_is_pad(event.key) &&
        (down ? !system_may_push(input, event.joystick, event.key, event.source)
              : input->mapped_travel[event.key - KEY_PAD_A] > PRESS_TRAVEL))
        return;
    if (down && key_prints(event.key) && !input->down[event.key])
        input->in_chord[event.key] = chord_is_held(input, event.modified);
    input->on_wheel[event.key] = false;
    set_key(input, event.key, down);
}

static void move_half_axis(Input *input, int joystick, Key key, JoystickSource source, double value)
{
    double travel = system_may_push(input, joystick, key, source) ? CLAMP(value, 0, 1) : 0;
    double mapped = input->mapped_travel[key - KEY_PAD_A];
    input->on_wheel[key] &= mapped > travel;
    set_travel(input, key, fmax(travel, mapped));
}

static void move_axis(Input *input, Event event)
{
    if (!input->pad_active)
        return;
    Key negative = axis_keys[event.pad.axis].negative,
        positive = axis_keys[event.pad.axis].positive;
    JoystickSource reverse = {.control = event.source.control, .full = -event.source.full};
    if (negative != KEY_NONE)
        move_half_axis(input, event.joystick, negative, reverse, -event.pad.value);
    move_half_axis(input, event.joystick, positive, event.source, event.pad.value);
}

static void lose_pad(Input *input)
{
    for (Key key = KEY_PAD_A; key < KEY_COUNT; key++)
        set_travel(input, key, 0);
    memset(input->mapped_travel, 0, sizeof input->mapped_travel);
    input->pad_active = false;
    if (input->device == DEVICE_PAD)
        input->device = DEVICE_KEYBOARD;
}

// All mapped joysticks work one pad together, as a wheel and its separate pedals must.
static void apply_mappings(Input *input)
{
    double travel[PAD_KEY_COUNT] = {0};
    for (int slot = 0; slot < MAX_JOYSTICKS && !input->pads_muted; slot++) {
        const Joystick *joystick = &input->joysticks[slot];
        const JoystickMapping *mapping = joystick_mapping(input->bindings.mappings, joystick);
        for (int i = 0; mapping && i < PAD_KEY_COUNT; i++) {
            bool is_wheel = mapping->kind == JOYSTICK_WHEEL;
            double own = joystick_travel(joystick, mapping->sources[i]);
            input->pad_active |= own > (is_wheel ? WHEEL_WAKE_TRAVEL : PRESS_TRAVEL);
            if (own > travel[i]) {
                travel[i] = own;
                input->on_wheel[KEY_PAD_A + i] = is_wheel;
            }
        }
    }
    for (int i = 0; i < PAD_KEY_COUNT && input->pad_active; i++) {
        if (travel[i] != input->mapped_travel[i])
            set_travel(input, (Key)(KEY_PAD_A + i), travel[i]);
        input->mapped_travel[i] = travel[i];
    }
}

void input_set_bindings(Input *input, const Bindings *bindings)
{
    bool remapped = false;
    for (int index = 0; index < MAX_MAPPINGS; index++)
        remapped |=
            !joystick_mappings_match(&input->bindings.mappings[index], &bindings->mappings[index]);
    input->bindings = *bindings;
    if (remapped)
        apply_mappings(input);
}

static void handle_joystick(Input *input, Event event)
{
    Joystick *joystick = &input->joysticks[event.joystick - 1];
    if (event.kind == EVENT_JOYSTICK_MOVED) {
        joystick_move(joystick, event.motion);
        if (mapping_of(input, event.joystick))
            apply_mappings(input);
        return;
    }
    bool was_mapped = mapping_of(input, event.joystick) != NULL;
    if (was_mapped && (joystick->was_pressed || joystick->was_pushed))
        lose_pad(input);
    *joystick = (Joystick){0};
    if (event.kind == EVENT_JOYSTICK_ADDED)
        joystick_plug_in(joystick, event.model);
    if (was_mapped && input->pad_active)
        apply_mappings(input);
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

static void append_typed(Input *input, gunichar character)
{
    if (!g_unichar_validate(character) || g_unichar_iscntrl(character) || !has_room_to_type(input))
        return;
    char *end = input->typed + strlen(input->typed);
    end[g_unichar_to_utf8(character, end)] = '\0';
    input->device = DEVICE_KEYBOARD;
}

static void clear_changes(Input *input)
{
    memset(input->pressed, 0, sizeof input->pressed);
    memset(input->released, 0, sizeof input->released);
    input->shortcut = KEY_NONE;
    input->motion = (Pointer){0};
    input->scroll = 0;
    input->typed[0] = '\0';
    for (int slot = 0; slot < MAX_JOYSTICKS; slot++)
        input->joysticks[slot].just_pressed = false;
}

// Releases every key, since later releases are reported to another window.
static void lose_focus(Input *input)
{
    clear_changes(input);
    input_forget_pointer(input);
    memset(input->down, 0, sizeof input->down);
    memset(input->travel, 0, sizeof input->travel);
    memset(input->past_half, 0, sizeof input->past_half);
    // A pedal that is still down counts again at the next motion. A button must be pressed afresh.
    for (Key key = KEY_PAD_LEFT_TRIGGER; key < KEY_COUNT; key++)
        input->mapped_travel[key - KEY_PAD_A] = 0;
}

void input_handle(Input *input, Event event)
{
    switch (event.kind) {
    case EVENT_KEY_DOWN:
    case EVENT_KEY_UP:
        handle_key(input, event);
        break;
    case EVENT_POINTER:
        move_pointer(input, event.pointer);
        break;
    case EVENT_SCROLL:
        input->scroll += event.scroll;
        input->device = DEVICE_MOUSE;
        break;
    case EVENT_TEXT:
        append_typed(input, event.character);
        break;
    case EVENT_RESIZE: // moves the corner that the pointer is measured from
        input_forget_pointer(input);
        break;
    case EVENT_FOCUS:
        if (!event.focused)
            lose_focus(input);
        break;
    case EVENT_PAD_AXIS:
        move_axis(input, event);
        break;
    case EVENT_PAD_GONE:
        lose_pad(input);
        break;
    case EVENT_DROP:
        input->dropped = event.path;
        break;
    case EVENT_JOYSTICK_ADDED:
    case EVENT_JOYSTICK_MOVED:
    case EVENT_JOYSTICK_GONE:
        handle_joystick(input, event);
        break;
    }
}

bool input_tick_is_full(const Input *input)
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
    clear_changes(input);
    input->dropped = NULL;
    memset(input->menu_pressed, 0, sizeof input->menu_pressed);
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        input->ticks_down[key] += input->down[key];
}

// Keeps `past_half`, or jitter on a stick that is still held would press its key again.
void input_release_pressed(Input *input)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        input->down[key] &= !input->pressed[key];
    clear_changes(input);
}

void input_forget_pointer(Input *input)
{
    input->pointer_known = false;
}

// ---- Keys

static bool key_held(const Input *input, Key key)
{
    return input->down[key] || input->pressed[key];
}

double input_key_dead_zone(const Input *input, Key key)
{
    bool is_trigger = key == KEY_PAD_LEFT_TRIGGER || key == KEY_PAD_RIGHT_TRIGGER;
    return is_trigger             ? TRIGGER_DEAD_ZONE
           : input->on_wheel[key] ? WHEEL_DEAD_ZONE
                                  : input->dead_zone;
}

double input_key_amount(const Input *input, Key key)
{
    if (!key_is_analogue(key))
        return key_held(input, key) && !input->in_chord[key];
    double dead_zone = input_key_dead_zone(input, key);
    return input->travel[key] > dead_zone ? (input->travel[key] - dead_zone) / (1 - dead_zone) : 0;
}

double input_key_axis(const Input *input, Key negative, Key positive)
{
    return input_key_amount(input, positive) - input_key_amount(input, negative);
}

bool input_repeats(const Input *input, Key key)
{
    int64_t past_delay = input->ticks_down[key] - REPEAT_DELAY;
    bool repeats = input->down[key] && past_delay >= 0 && past_delay % REPEAT_INTERVAL == 0;
    return (input->pressed[key] || repeats) && !input->in_chord[key];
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

static bool label_is(const char *label, char character)
{
    return label[0] == g_ascii_toupper(character) && label[1] == '\0';
}

static bool layout_prints(const Input *input, char character)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (!key_is_pad(key) && label_is(input_key_label(input, key), character))
            return true;
    return false;
}

bool input_shortcut(const Input *input, char printed)
{
    Key key = input->shortcut;
    if (key == KEY_NONE || key_is_pad(key))
        return false;
    return label_is(layout_prints(input, printed) ? input_key_label(input, key) : key_label(key),
                    printed);
}

const char *input_key_label(const Input *input, Key key)
{
    return input->caps.text[key][0] ? input->caps.text[key] : key_label(key);
}

// ---- Actions

// A stray Ctrl or Alt must not take the car out of the player's hands.
static bool works_in_chord(Action action)
{
    return action <= ACTION_HANDBRAKE;
}

static bool any_bound(const Input *input, Action action, const bool keys[KEY_COUNT])
{
    for (Slot slot = 0; slot < BINDING_SLOTS; slot++) {
        Key key = input->bindings.keys[action][slot];
        if (keys[key] && (!input->in_chord[key] || works_in_chord(action)))
            return true;
    }
    return false;
}

bool input_held(const Input *input, Action action)
{
    return any_bound(input, action, input->down) || input_pressed(input, action);
}

bool input_pressed(const Input *input, Action action)
{
    return input->menu_pressed[action] || any_bound(input, action, input->pressed);
}

double input_amount(const Input *input, Action action)
{
    double max = 0;
    for (Slot slot = 0; slot < BINDING_SLOTS; slot++) {
        Key key = input->bindings.keys[action][slot];
        bool held_in_chord = input->in_chord[key] && works_in_chord(action) && key_held(input, key);
        max = fmax(max, held_in_chord ? 1 : input_key_amount(input, key));
    }
    return max;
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
