#include "profile/settings.h"

#include <assert.h>
#include <glib.h>

#include "draw/quality.h"

static const char *const toggle_names[] = {"off", "on", NULL};
static const char *const toggle_titles[] = {"Off", "On", NULL};
static const char *const quality_names[] = {"auto", "low", "medium", "high", NULL};
static const char *const quality_titles[] = {"Auto", "Low", "Medium", "High", NULL};
static const char *const unit_names[] = {"kmh", "mph", NULL};
static const char *const unit_titles[] = {"km/h", "mph", NULL};
static_assert(G_N_ELEMENTS(quality_names) == QUALITY_COUNT + 2, "auto, each quality, and NULL");

#define TOGGLE(standard) "", SETTING_TOGGLE, 0, 1, 1, standard, toggle_names, toggle_titles
#define CHOICE(names, titles) "", SETTING_CHOICE, 0, G_N_ELEMENTS(names) - 2, 1, 0, names, titles
#define NUMBER(unit, least, most, step, standard) unit, SETTING_NUMBER, least, most, step, standard

// clang-format off
const SettingSpec SETTINGS[SETTING_COUNT] = {
    [SETTING_QUALITY] = {"display", "quality", "Quality",
        "How much detail is drawn; Auto chooses for this computer.",
        CHOICE(quality_names, quality_titles)},
    [SETTING_FULLSCREEN] = {"display", "fullscreen", "Full screen",
        "Fills the screen instead of a window.",
        TOGGLE(0)},
    [SETTING_VSYNC] = {"display", "vsync", "Vertical sync",
        "Keeps in step with the monitor, so that the picture does not tear.",
        TOGGLE(1)},
    [SETTING_FIELD_OF_VIEW] = {"display", "field_of_view", "Field of view",
        "A wider view shows more of the street and feels faster.",
        NUMBER("°", 40, 90, 1, 55)},
    [SETTING_INTERFACE_SCALE] = {"display", "interface_scale", "Interface size",
        "The size of menus, hints and dials.",
        NUMBER("%", 75, 150, 5, 100)},
    [SETTING_UNITS] = {"display", "units", "Speed units",
        "What the speedometer counts in.",
        CHOICE(unit_names, unit_titles)},
    [SETTING_SHAKE] = {"display", "shake", "Camera shake",
        "How much the camera shakes; turn it down if it makes you queasy.",
        NUMBER("%", 0, 150, 5, 100)},
    [SETTING_VOLUME] = {"sound", "volume", "Volume",
        "The loudness of every sound.",
        NUMBER("%", 0, 100, 5, 70)},
    [SETTING_MOUSE_SENSITIVITY] = {"controls", "mouse_sensitivity", "Mouse sensitivity",
        "How far the camera turns when the mouse moves.",
        NUMBER("%", 20, 300, 10, 100)},
    [SETTING_INVERT_MOUSE] = {"controls", "invert_mouse", "Invert mouse",
        "Swaps up and down when you look around.",
        TOGGLE(0)},
    [SETTING_STEERING_RATE] = {"controls", "steering_rate", "Steering rate",
        "How quickly the wheels turn when you steer.",
        NUMBER("%", 50, 200, 5, 100)},
    [SETTING_DEAD_ZONE] = {"controls", "dead_zone", "Dead zone",
        "How far a stick moves before it counts; raise it if the car steers itself.",
        NUMBER("%", 0, 50, 1, 12)},
};
// clang-format on

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings.values[setting] = SETTINGS[setting].standard;
    return settings;
}
