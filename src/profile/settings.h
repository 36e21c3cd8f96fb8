// What the player can choose, and the range of each choice.
#pragma once

#include "input/bindings.h"

typedef enum {
    SETTING_QUALITY, // QUALITY_CHOICE_AUTO, or 1 + a Quality
    SETTING_FULLSCREEN,
    SETTING_VSYNC,
    SETTING_FIELD_OF_VIEW,     // degrees
    SETTING_INTERFACE_SCALE,   // percent
    SETTING_UNITS,             // UNITS_KMH or UNITS_MPH
    SETTING_SHAKE,             // percent
    SETTING_VOLUME,            // percent
    SETTING_MOUSE_SENSITIVITY, // percent
    SETTING_INVERT_MOUSE,
    SETTING_STEERING_RATE, // percent
    SETTING_DEAD_ZONE,     // percent
    SETTING_SPEED_EFFECTS,
    SETTING_SLOW_MOTION,
    SETTING_CHANGING_WEATHER,
    SETTING_KEEP_LEFT, // in lessons and new scenes
    SETTING_ADDED_ROWS,
    SETTING_VEHICLE, // its place in GARAGE
    SETTING_PAINT,
    SETTING_COUNT,
} Setting;

// Those before this are on the Settings page. The rest are on the pages that they concern.
#define GENERAL_SETTING_COUNT SETTING_ADDED_ROWS

enum { QUALITY_CHOICE_AUTO };
enum { UNITS_KMH, UNITS_MPH };

typedef enum { SETTING_TOGGLE, SETTING_CHOICE, SETTING_NUMBER } SettingKind;

typedef struct {
    const char *section, *key; // in the file
    const char *title;
    const char *help; // one sentence, for a tooltip
    const char *unit; // "%", "°" or ""
    SettingKind kind;
    int min, max, step, default_value; // a toggle or a choice runs from 0 to `max` in steps of 1
    // Of a toggle's or a choice's values, for the file and for people. NULL ends each.
    const char *const *names, *const *titles;
} SettingSpec;

extern const SettingSpec SETTINGS[SETTING_COUNT];

typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings;
} Settings;

Settings settings_default(void);
