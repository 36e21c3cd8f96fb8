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
    bool yields;
} actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {
        .group = GROUP_DRIVING, .name = "forward", .title = "Accelerate",
        .keys = {KEY_W, KEY_NONE, KEY_PAD_RIGHT_TRIGGER}},
    [ACTION_BACK] = {
        .group = GROUP_DRIVING, .name = "back", .title = "Brake and reverse",
        .keys = {KEY_S, KEY_NONE, KEY_PAD_LEFT_TRIGGER}},
    [ACTION_LEFT] = {
        .group = GROUP_DRIVING, .name = "left", .title = "Steer left",
        .keys = {KEY_A, KEY_NONE, KEY_PAD_LEFT_STICK_LEFT}},
    [ACTION_RIGHT] = {
        .group = GROUP_DRIVING, .name = "right", .title = "Steer right",
        .keys = {KEY_D, KEY_NONE, KEY_PAD_LEFT_STICK_RIGHT}},
    [ACTION_BOOST] = {
        .group = GROUP_DRIVING, .name = "boost", .title = "Boost",
        .keys = {KEY_LEFT_SHIFT, KEY_NONE, KEY_PAD_A}},
    [ACTION_HANDBRAKE] = {
        .group = GROUP_DRIVING, .name = "handbrake", .title = "Handbrake",
        .keys = {KEY_SPACE, KEY_NONE, KEY_PAD_X}},
    [ACTION_RESET] = {
        .group = GROUP_DRIVING, .name = "reset", .title = "Back to road",
        .keys = {KEY_R, KEY_NONE, KEY_PAD_Y}},
    [ACTION_HORN] = {
        .group = GROUP_DRIVING, .name = "horn", .title = "Horn",
        .keys = {KEY_H, KEY_NONE, KEY_PAD_B}},
    [ACTION_REPLAY] = {
        .group = GROUP_DRIVING, .name = "replay", .title = "Open or leave a crash",
        .keys = {KEY_K}},

    [ACTION_CAMERA_MODE] = {
        .group = GROUP_CAMERA, .name = "camera_mode", .title = "Free or lock camera",
        .keys = {KEY_T, KEY_NONE, KEY_PAD_RIGHT_THUMB}},
    [ACTION_FURTHER] = {
        .group = GROUP_CAMERA, .name = "further", .title = "Move further out",
        .keys = {KEY_E, KEY_LEFT, KEY_PAD_RIGHT_BUMPER}},
    [ACTION_NEARER] = {
        .group = GROUP_CAMERA, .name = "nearer", .title = "Move nearer",
        .keys = {KEY_Q, KEY_RIGHT, KEY_PAD_LEFT_BUMPER}},
    [ACTION_DISTANCE_RESET] = {
        .group = GROUP_CAMERA, .name = "distance_reset", .title = "Far view, or reset",
        .keys = {KEY_TAB, KEY_NONE, KEY_PAD_DOWN}},
    [ACTION_ANGLE_UP] = {
        .group = GROUP_CAMERA, .name = "angle_up", .title = "Move higher",
        .keys = {KEY_UP}},
    [ACTION_ANGLE_DOWN] = {
        .group = GROUP_CAMERA, .name = "angle_down", .title = "Move lower",
        .keys = {KEY_DOWN}},
    [ACTION_LOOK_LEFT] = {
        .group = GROUP_CAMERA, .name = "look_left", .title = "Look left",
        .keys = {[SLOT_PAD] = KEY_PAD_RIGHT_STICK_LEFT}},
    [ACTION_LOOK_RIGHT] = {
        .group = GROUP_CAMERA, .name = "look_right", .title = "Look right",
        .keys = {[SLOT_PAD] = KEY_PAD_RIGHT_STICK_RIGHT}},
    [ACTION_LOOK_UP] = {
        .group = GROUP_CAMERA, .name = "look_up", .title = "Look up",
        .keys = {[SLOT_PAD] = KEY_PAD_RIGHT_STICK_UP}},
    [ACTION_LOOK_DOWN] = {
        .group = GROUP_CAMERA, .name = "look_down", .title = "Look down",
        .keys = {[SLOT_PAD] = KEY_PAD_RIGHT_STICK_DOWN}},
    [ACTION_CURSOR] = {
        .group = GROUP_CAMERA, .name = "cursor", .title = "Mouse look on or off",
        .keys = {KEY_C}},

    [ACTION_NEXT_VIEW] = {
        .group = GROUP_CAMERA, .name = "next_view", .title = "Bonnet or cinematic view",
        .keys = {KEY_V}, .yields = true},
    [ACTION_INSTANT_REPLAY] = {
        .group = GROUP_CAMERA, .name = "instant_replay", .title = "Instant replay",
        .keys = {KEY_X}, .yields = true},
    [ACTION_MAP] = {
        .group = GROUP_CITY, .name = "map", .title = "Map",
        .keys = {KEY_M, KEY_NONE, KEY_PAD_LEFT}},
    [ACTION_BUNNY_RUN] = {
        .group = GROUP_CITY, .name = "bunny_run", .title = "Bunny run, or leave it",
        .keys = {KEY_G, KEY_NONE, KEY_PAD_RIGHT}},
    [ACTION_AUTOPILOT] = {
        .group = GROUP_CITY, .name = "autopilot", .title = "Autopilot on or off",
        .keys = {KEY_O}},
    [ACTION_FLY_IN] = {
        .group = GROUP_CITY, .name = "fly_in", .title = "Fly in, or skip it",
        .keys = {KEY_P}},
    [ACTION_NEXT_TIME] = {
        .group = GROUP_CITY, .name = "next_time", .title = "Time of day",
        .keys = {KEY_N, KEY_NONE, KEY_PAD_UP}},
    [ACTION_EVENT] = {
        .group = GROUP_CITY, .name = "event", .title = "Start or retry an event",
        .keys = {KEY_ENTER}, .yields = true},

    [ACTION_RESTART] = {
        .group = GROUP_RACE, .name = "restart", .title = "Start again",
        .keys = {KEY_BACKSPACE, KEY_NONE, KEY_PAD_LEFT_THUMB}},
    [ACTION_EDIT_TRACK] = {
        .group = GROUP_RACE, .name = "edit_track", .title = "Edit the track",
        .keys = {KEY_1, KEY_KEYPAD_1}},
    [ACTION_RACE_2D] = {
        .group = GROUP_RACE, .name = "race_2d", .title = "Race in 2D",
        .keys = {KEY_2, KEY_KEYPAD_2, KEY_PAD_LEFT}},
    [ACTION_RACE_3D] = {
        .group = GROUP_RACE, .name = "race_3d", .title = "Race in 3D",
        .keys = {KEY_3, KEY_KEYPAD_3, KEY_PAD_RIGHT}},

    [ACTION_MENU] = {
        .group = GROUP_GENERAL, .name = "menu", .title = "Menu",
        .keys = {KEY_ESCAPE, KEY_NONE, KEY_PAD_START}},
    [ACTION_HELP] = {
        .group = GROUP_GENERAL, .name = "help", .title = "Show the keys",
        .keys = {KEY_F1, KEY_NONE, KEY_PAD_BACK}},
    [ACTION_PHOTO] = {
        .group = GROUP_GENERAL, .name = "photo", .title = "Photo mode",
        .keys = {KEY_F2}},
    [ACTION_FRAME_STATS] = {
        .group = GROUP_GENERAL, .name = "frame_figures", .title = "Frame rate",
        .keys = {KEY_F3}},
    [ACTION_FULLSCREEN] = {
        .group = GROUP_GENERAL, .name = "fullscreen", .title = "Full screen",
        .keys = {KEY_F11}},
    [ACTION_SCREENSHOT] = {
        .group = GROUP_GENERAL, .name = "screenshot", .title = "Save a picture",
        .keys = {KEY_F12}},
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

bool action_yields_key(Action action)
{
    return actions[action].yields;
}

const char *group_title(ActionGroup group)
{
    return groups[group].title;
}

Bindings bindings_default(void)
{
    Bindings bindings = {0};
    bindings_restore_keys(&bindings);
    return bindings;
}

void bindings_restore_keys(Bindings *bindings)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings->keys[action], actions[action].keys, sizeof bindings->keys[action]);
}

static void replace_key(Bindings *bindings, Key key, Key replacement)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
            if (bindings->keys[action][slot] == key)
                bindings->keys[action][slot] =
                    action_group(action) == GROUP_CAMERA ? replacement : KEY_NONE;
}

void bindings_make_arrows_drive(Bindings *bindings)
{
    static const struct {
        Action action;
        Key arrow, for_camera;
    } arrows[] = {
        {.action = ACTION_FORWARD, .arrow = KEY_UP, .for_camera = KEY_PAGE_UP},
        {.action = ACTION_BACK, .arrow = KEY_DOWN, .for_camera = KEY_PAGE_DOWN},
        {.action = ACTION_LEFT, .arrow = KEY_LEFT},
        {.action = ACTION_RIGHT, .arrow = KEY_RIGHT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++) {
        Key spare = arrows[i].for_camera;
        replace_key(bindings, arrows[i].arrow, bindings_have(bindings, spare) ? KEY_NONE : spare);
        Key *keys = bindings->keys[arrows[i].action];
        keys[keys[SLOT_FIRST] ? SLOT_SECOND : SLOT_FIRST] = arrows[i].arrow;
    }
}

static bool is_bound(const Bindings *bindings, Key key, Action action)
{
    for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
        if (key != KEY_NONE && bindings->keys[action][slot] == key)
            return true;
    return false;
}

bool bindings_lose_own_key(const Bindings *before, const Bindings *after, Action action, Slot slot)
{
    Key key = before->keys[action][slot];
    Bindings defaults = bindings_default();
    return key != KEY_NONE && !is_bound(after, key, action) && !is_bound(&defaults, key, action);
}

static bool can_conflict(ActionGroup a, ActionGroup b)
{
    return a == b || !groups[a].is_level || !groups[b].is_level;
}

Action bindings_conflict(const Bindings *bindings, Action action, Slot slot)
{
    for (Action other = 0; other < ACTION_COUNT; other++)
        if (other != action && can_conflict(action_group(action), action_group(other)) &&
            is_bound(bindings, bindings->keys[action][slot], other))
            return other;
    return ACTION_COUNT;
}

bool bindings_use(const Bindings *bindings, ActionGroup group, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action_group(action) == group && is_bound(bindings, key, action))
            return true;
    return false;
}

bool bindings_have(const Bindings *bindings, Key key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (is_bound(bindings, key, action))
            return true;
    return false;
}
