// The player's actions, and the keys bound to them.
#pragma once

#include "input/joystick.h"
#include "input/key.h"

typedef enum {
    GROUP_DRIVING,
    GROUP_CAMERA,
    GROUP_CITY,
    GROUP_RACE,
    GROUP_GENERAL,
    GROUP_COUNT,
} ActionGroup;

// In the order of their groups.
typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_BOOST,
    ACTION_HANDBRAKE,
    ACTION_RESET, // back onto the road
    ACTION_HORN,
    ACTION_REPLAY, // of the last crash, in the studio

    ACTION_CAMERA_MODE,
    ACTION_FURTHER,
    ACTION_NEARER,
    ACTION_DISTANCE_RESET,
    ACTION_ANGLE_UP,
    ACTION_ANGLE_DOWN,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_CURSOR,
    ACTION_NEXT_VIEW,
    ACTION_INSTANT_REPLAY,

    ACTION_MAP,
    ACTION_BUNNY_RUN,
    ACTION_AUTOPILOT,
    ACTION_FLY_IN,
    ACTION_NEXT_TIME, // of day
    ACTION_EVENT,     // starts the one that is offered, or the present one again

    ACTION_RESTART,
    ACTION_EDIT_TRACK,
    ACTION_RACE_2D,
    ACTION_RACE_3D,

    ACTION_MENU,
    ACTION_HELP,
    ACTION_PHOTO,
    ACTION_FRAME_STATS,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    ACTION_COUNT,
} Action;

// The first two hold keys or mouse buttons, and the last a pad control.
typedef enum { SLOT_FIRST, SLOT_SECOND, SLOT_PAD, BINDING_SLOTS } Slot;

typedef struct {
    Key keys[ACTION_COUNT][BINDING_SLOTS];  // KEY_NONE leaves a slot empty
    JoystickMapping mappings[MAX_MAPPINGS]; // oldest first
} Bindings;

// For the settings file, so it never changes: "forward".
const char *action_name(Action action);

// For people: "Accelerate".
const char *action_title(Action action);

ActionGroup action_group(Action action);
const char *group_title(ActionGroup group);

// Whether the action is newer than the first release, so that a stored binding may have its key.
bool action_yields_key(Action action);

Bindings bindings_default(void);

// Leaves the mappings alone.
void bindings_restore_keys(Bindings *bindings);

// Takes the arrows from whatever has them and makes them second keys for driving. The camera's
// height moves to Page Up and Page Down, if those are free.
void bindings_make_arrows_drive(Bindings *bindings);

// Whether `after` takes from the action a key in this slot that is not one of its defaults.
bool bindings_lose_own_key(const Bindings *before, const Bindings *after, Action action, Slot slot);

// Another action that the key in this slot is also bound to, or ACTION_COUNT. Actions that belong
// to two different levels never conflict.
Action bindings_conflict(const Bindings *bindings, Action action, Slot slot);

// Whether the key is bound to any action of the group.
bool bindings_use(const Bindings *bindings, ActionGroup group, Key key);

// Whether it is bound to any action at all.
bool bindings_have(const Bindings *bindings, Key key);
