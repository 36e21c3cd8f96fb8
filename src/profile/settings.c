#include "profile/settings.h"

#include <assert.h>
#include <glib.h>

#include "draw/quality.h"
#include "vehicle/paints.h"
#include "vehicle/vehicles.h"

static const char *const toggle_names[] = {"off", "on", NULL};
static const char *const toggle_titles[] = {"Off", "On", NULL};
static const char *const quality_names[] = {"auto", "low", "medium", "high", NULL};
static const char *const quality_titles[] = {"Auto", "Low", "Medium", "High", NULL};
static const char *const unit_names[] = {"kmh", "mph", NULL};
static const char *const unit_titles[] = {"km/h", "mph", NULL};
static_assert(G_N_ELEMENTS(quality_names) == QUALITY_COUNT + 2, "auto, each quality, and NULL");

// clang-format off
#define TOGGLE(default_) \
    .kind = SETTING_TOGGLE, .unit = "", .max = 1, .step = 1, .default_value = (default_), \
    .names = toggle_names, .titles = toggle_titles
#define CHOICE(names_, titles_) \
    .kind = SETTING_CHOICE, .unit = "", .max = G_N_ELEMENTS(names_) - 2, .step = 1, \
    .names = (names_), .titles = (titles_)

const SettingSpec SETTINGS[SETTING_COUNT] = {
    [SETTING_QUALITY] = {
        .section = "display", .key = "quality", .title = "Quality",
        .help = "How much detail is drawn; Auto chooses for this computer.",
        CHOICE(quality_names, quality_titles)},
    [SETTING_FULLSCREEN] = {
        .section = "display", .key = "fullscreen", .title = "Full screen",
        .help = "Fills the screen instead of a window.",
        TOGGLE(0)},
    [SETTING_VSYNC] = {
        .section = "display", .key = "vsync", .title = "Vertical sync",
        .help = "Keeps in step with the monitor, so that the picture does not tear.",
        TOGGLE(1)},
    [SETTING_FIELD_OF_VIEW] = {
        .section = "display", .key = "field_of_view", .title = "Field of view",
        .help = "A wider view shows more of the street and feels faster.",
        .kind = SETTING_NUMBER, .unit = "°",
        .min = 40, .max = 90, .step = 1, .default_value = 55},
    [SETTING_INTERFACE_SCALE] = {
        .section = "display", .key = "interface_scale", .title = "Interface size",
        .help = "The size of menus, hints and dials.",
        .kind = SETTING_NUMBER, .unit = "%",
        .min = 75, .max = 150, .step = 5, .default_value = 100},
    [SETTING_UNITS] = {
        .section = "display", .key = "units", .title = "Speed units",
        .help = "What the speedometer, the accident studio and its reports count in.",
        CHOICE(unit_names, unit_titles)},
    [SETTING_SHAKE] = {
        .section = "display", .key = "shake", .title = "Camera shake",
        .help = "How much the camera shakes; turn it down if it makes you queasy.",
        .kind = SETTING_NUMBER, .unit = "%",
        .min = 0, .max = 150, .step = 5, .default_value = 100},
    [SETTING_VOLUME] = {
        .section = "sound", .key = "volume", .title = "Volume",
        .help = "The loudness of every sound.",
        .kind = SETTING_NUMBER, .unit = "%",
        .min = 0, .max = 100, .step = 5, .default_value = 70},
    [SETTING_MOUSE_SENSITIVITY] = {
        .section = "controls", .key = "mouse_sensitivity", .title = "Mouse sensitivity",
        .help = "How far the camera turns when the mouse moves.",
        .kind = SETTING_NUMBER, .unit = "%",
        .min = 20, .max = 300, .step = 10, .default_value = 100},
    [SETTING_INVERT_MOUSE] = {
        .section = "controls", .key = "invert_mouse", .title = "Invert mouse",
        .help = "Swaps up and down when you look around.",
        TOGGLE(0)},
    [SETTING_STEERING_RATE] = {
        .section = "controls", .key = "steering_rate", .title = "Steering rate",
        .help = "How quickly the wheels turn when you steer.",
        .kind = SETTING_NUMBER, .unit = "%",
        .min = 50, .max = 200, .step = 5, .default_value = 100},
    [SETTING_DEAD_ZONE] = {
        .section = "controls", .key = "dead_zone", .title = "Dead zone",
        .help = "How far a stick moves before it counts; raise it if the car steers itself.",
        .kind = SETTING_NUMBER, .unit = "%",
        .min = 0, .max = 50, .step = 1, .default_value = 12},
    [SETTING_SPEED_EFFECTS] = {
        .section = "comfort", .key = "speed_effects", .title = "Speed effects",
        .help = "Streaks, and a lower and wider view at speed; turn it off if it makes you queasy.",
        TOGGLE(1)},
    [SETTING_SLOW_MOTION] = {
        .section = "comfort", .key = "slow_motion", .title = "Slow motion",
        .help = "Slows an instant replay at its crash or jump.",
        TOGGLE(1)},
    [SETTING_CHANGING_WEATHER] = {
        .section = "comfort", .key = "changing_weather", .title = "Changing weather",
        .help = "Lets rain, fog and snow come and go; turn it off to keep the weather clear.",
        TOGGLE(1)},
    [SETTING_KEEP_LEFT] = {
        .section = "accidents", .key = "keep_left", .title = "Left-hand traffic",
        .help = "Mirrors the lessons, and starts new scenes with traffic on the left.",
        TOGGLE(0)},
    [SETTING_ADDED_ROWS] = {
        .section = "towns", .key = "added_rows", .title = "Added houses",
        .help = "Lines a real town's empty streets with houses, from the next time it is opened.",
        TOGGLE(1)},
    [SETTING_VEHICLE] = {
        .section = "garage", .key = "vehicle", .title = "Vehicle",
        .help = "What you drive, in the city and in races.",
        CHOICE(GARAGE_NAMES, GARAGE_NAMES)},
    [SETTING_PAINT] = {
        .section = "garage", .key = "paint", .title = "Paint",
        .help = "Factory gives each vehicle a colour of its own.",
        CHOICE(PAINT_NAMES, PAINT_TITLES)},
};
// clang-format on

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings.values[setting] = SETTINGS[setting].default_value;
    return settings;
}
