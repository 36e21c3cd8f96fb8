// Joysticks: pads, wheels and pedals as numbered axes and buttons, and the player's own mappings
// from those to a pad's controls.
#pragma once

#include <glib.h>

#include "input/event.h"

#define MAX_JOYSTICKS 16
#define MAX_MAPPINGS 8
#define JOYSTICK_ID_SIZE 96
#define JOYSTICK_ID_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-"

// A joystick's controls are numbered together: its axes, and then its buttons.
enum {
    JOYSTICK_AXES = 32,
    JOYSTICK_BUTTONS = 160,
    JOYSTICK_CONTROLS = JOYSTICK_AXES + JOYSTICK_BUTTONS,
};

// Starts as all zeros, which is unplugged.
typedef struct {
    const char *name;          // NULL while unplugged
    char id[JOYSTICK_ID_SIZE]; // the same for every device of its model
    bool is_known;             // the system maps it as a pad
    float values[JOYSTICK_CONTROLS];
    bool has_reading[JOYSTICK_AXES];
    float first_readings[JOYSTICK_AXES];
    bool has_moved[JOYSTICK_AXES];
    bool was_pressed, was_pushed; // any button at all; any axis, too far for an accident
    bool just_pressed;            // any button, since the last tick
} Joystick;

typedef enum { JOYSTICK_GAMEPAD, JOYSTICK_WHEEL } JoystickKind;

// Starts as all zeros, which is unused.
typedef struct {
    char id[JOYSTICK_ID_SIZE];
    JoystickKind kind;
    JoystickSource sources[PAD_KEY_COUNT]; // from KEY_PAD_A on
} JoystickMapping;

void joystick_plug_in(Joystick *joystick, JoystickModel model);

// An axis's first reading is where it lay, and counts as no motion.
void joystick_move(Joystick *joystick, JoystickMotion motion);

static inline bool joystick_source_exists(JoystickSource source)
{
    return source.rest != source.full;
}

// Whether they are one control, pushed the same way.
bool joystick_sources_overlap(JoystickSource a, JoystickSource b);

// From 0 to 1. An axis gives 0 until it has moved, since many pedals read as half way till then.
double joystick_travel(const Joystick *joystick, JoystickSource source);

// NULL if it has none.
const JoystickMapping *joystick_mapping(const JoystickMapping mappings[MAX_MAPPINGS],
                                        const Joystick *joystick);

bool joystick_mappings_match(const JoystickMapping *a, const JoystickMapping *b);

// Makes a source feed this key and no other. With no room for a new mapping, the oldest goes.
void joystick_assign(JoystickMapping mappings[MAX_MAPPINGS], const char *id, JoystickKind kind,
                     Key key, JoystickSource source);

// Removes a model's mapping, and keeps the rest in order of age.
void joystick_forget(JoystickMapping mappings[MAX_MAPPINGS], const char *id);

// Whether the mapping supplies this key, or has a use for the source that the system gives it.
bool joystick_overrides(const JoystickMapping *mapping, Key key, JoystickSource source);
