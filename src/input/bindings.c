#include "input/bindings.h"

#include <string.h>

static const struct {
    const char *title;
    bool is_level; // only one level is played at a time
} groups[GROUP_COUNT] = {
    [GROUP_DRIVING] = {.title = "Driving"},
    [GROUP_CAMERA] = {.title = "Camera"},
    [GROUP_CITY] = {.title = "City", .is_level = true},
    [GROUP_RACE] = {.title = "Race", .is_level = true},
    [GROUP_GENERAL] = {.title = "General"},
};

// clang-format off
static const struct {
    ActionGroup group;
    const char *name, *title;
    Key keys[BINDING_SLOTS];
} actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {GROUP_DRIVING, "forward", "Accelerate",
        {KEY_W, KEY_NONE, KEY_PAD_RIGHT_TRIGGER}},
    [ACTION_BACK] = {GROUP_DRIVING, "back", "Brake and reverse",
        {KEY_S, KEY_NONE, KEY_PAD_LEFT_TRIGGER}},
    [ACTION_LEFT] = {GROUP_DRIVING, "left", "Steer left",
        {KEY_A, KEY_NONE, KEY_PAD_LEFT_STICK_LEFT}},
    [ACTION_RIGHT] = {GROUP_DRIVING, "right", "Steer right",
        {KEY_D, KEY_NONE, KEY_PAD_LEFT_STICK_RIGHT}},
    [ACTION_BOOST] = {GROUP_DRIVING, "boost", "Boost",
        {KEY_LEFT_SHIFT, KEY_NONE, KEY_PAD_A}},
    [ACTION_HANDBRAKE] = {GROUP_DRIVING, "handbrake", "Handbrake",
        {KEY_SPACE, KEY_NONE, KEY_PAD_X}},
    [ACTION_RESET] = {GROUP_DRIVING, "reset", "Back to road",
        {KEY_R, KEY_NONE, KEY_PAD_Y}},
    [ACTION_HORN] = {GROUP_DRIVING, "horn", "Horn",
        {KEY_H, KEY_NONE, KEY_PAD_B}},
    [ACTION_REPLAY] = {GROUP_DRIVING, "replay", "Open or leave a crash",
        {KEY_K}},

    [ACTION_CAMERA_MODE] = {GROUP_CAMERA, "camera_mode", "Free or lock camera",
        {KEY_T, KEY_NONE, KEY_PAD_RIGHT_THUMB}},
    [ACTION_FURTHER] = {GROUP_CAMERA, "further", "Move further out",
        {KEY_E, KEY_LEFT, KEY_PAD_RIGHT_BUMPER}},
    [ACTION_NEARER] = {GROUP_CAMERA, "nearer", "Move nearer",
        {KEY_Q, KEY_RIGHT, KEY_PAD_LEFT_BUMPER}},
    [ACTION_DISTANCE_RESET] = {GROUP_CAMERA, "distance_reset", "Far view, or reset",
        {KEY_TAB, KEY_NONE, KEY_PAD_DOWN}},
    [ACTION_ANGLE_UP] = {GROUP_CAMERA, "angle_up", "Move higher",
        {KEY_UP}},
    [ACTION_ANGLE_DOWN] = {GROUP_CAMERA, "angle_down", "Move lower",
        {KEY_DOWN}},
    [ACTION_LOOK_LEFT] = {GROUP_CAMERA, "look_left", "Look left",
        {[SLOT_PAD] = KEY_PAD_RIGHT_STICK_LEFT}},
    [ACTION_LOOK_RIGHT] = {GROUP_CAMERA, "look_right", "Look right",
        {[SLOT_PAD] = KEY_PAD_RIGHT_STICK_RIGHT}},
    [ACTION_LOOK_UP] = {GROUP_CAMERA, "look_up", "Look up",
        {[SLOT_PAD] = KEY_PAD_RIGHT_STICK_UP}},
    [ACTION_LOOK_DOWN] = {GROUP_CAMERA, "look_down", "Look down",
        {[SLOT_PAD] = KEY_PAD_RIGHT_STICK_DOWN}},
    [ACTION_CURSOR] = {GROUP_CAMERA, "cursor", "Mouse look on or off",
        {KEY_C}},

    [ACTION_MAP] = {GROUP_CITY, "map", "Map",
        {KEY_M, KEY_NONE, KEY_PAD_LEFT}},
    [ACTION_BUNNY_RUN] = {GROUP_CITY, "bunny_run", "Bunny run, or leave it",
        {KEY_G, KEY_NONE, KEY_PAD_RIGHT}},
    [ACTION_AUTOPILOT] = {GROUP_CITY, "autopilot", "Autopilot on or off",
        {KEY_O}},
    [ACTION_FLY_IN] = {GROUP_CITY, "fly_in", "Fly in, or skip it",
        {KEY_P}},
    [ACTION_NEXT_TIME] = {GROUP_CITY, "next_time", "Time of day",
        {KEY_N, KEY_NONE, KEY_PAD_UP}},

    [ACTION_RESTART] = {GROUP_RACE, "restart", "Start again",
        {KEY_BACKSPACE, KEY_NONE, KEY_PAD_LEFT_THUMB}},
    [ACTION_EDIT_TRACK] = {GROUP_RACE, "edit_track", "Edit the track",
        {KEY_1, KEY_KEYPAD_1}},
    [ACTION_RACE_2D] = {GROUP_RACE, "race_2d", "Race in 2D",
        {KEY_2, KEY_KEYPAD_2, KEY_PAD_LEFT}},
    [ACTION_RACE_3D] = {GROUP_RACE, "race_3d", "Race in 3D",
        {KEY_3, KEY_KEYPAD_3, KEY_PAD_RIGHT}},

    [ACTION_MENU] = {GROUP_GENERAL, "menu", "Menu",
        {KEY_ESCAPE, KEY_NONE, KEY_PAD_START}},
    [ACTION_HELP] = {GROUP_GENERAL, "help", "Show the keys",
        {KEY_F1, KEY_NONE, KEY_PAD_BACK}},
    [ACTION_PHOTO] = {GROUP_GENERAL, "photo", "Photo mode",
        {KEY_F2}},
    [ACTION_FRAME_FIGURES] = {GROUP_GENERAL, "frame_figures", "Frame rate",
        {KEY_F3}},
    [ACTION_FULLSCREEN] = {GROUP_GENERAL, "fullscreen", "Full screen",
        {KEY_F11}},
    [ACTION_SCREENSHOT] = {GROUP_GENERAL, "screenshot", "Save a picture",
        {KEY_F12}},
};
// clang-format on

const char *action_name(Action action)
{
    return actions[action].name;
}

const char *action_title(Action action)
{
    return actions[action].title;
}

ActionGroup action_group(Action action)
{
    return actions[action].group;
}

const char *group_title(ActionGroup group)
{
    return groups[group].title;
}

Bindings bindings_default(void)
{
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.keys[action], actions[action].keys, sizeof bindings.keys[action]);
    return bindings;
}

static bool asks_for(const Bindings *bindings, Key key, Action action)
{
    for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
        if (key != KEY_NONE && bindings->keys[action][slot] == key)
            return true;
    return false;
}

static bool live_together(ActionGroup a, ActionGroup b)
{
    return a == b || !groups[a].is_level || !groups[b].is_level;
}

Action bindings_conflict(const Bindings *bindings, Action action, Slot slot)
{
    for (Action other = 0; other < ACTION_COUNT; other++)
        if (other != action && live_together(action_group(action), action_group(other)) &&
            asks_for(bindings, bindings->keys[action][slot], other))
            return other;
    return ACTION_COUNT;
}

bool bindings_use(const Bindings *bindings, ActionGroup group, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action_group(action) == group && asks_for(bindings, key, action))
            return true;
    return false;
}
