// The command line split into options and positional arguments, before any value is parsed.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    COMMAND_DRIVE,
    COMMAND_RACE,
    COMMAND_ACCIDENT,
    COMMAND_MAP,
    COMMAND_LIST,
    COMMAND_BENCH,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

typedef enum {
    OPTION_SEED,
    OPTION_AT,
    OPTION_PLACE,
    OPTION_SIDE,
    OPTION_NO_ADDED_ROWS,
    OPTION_TIME,
    OPTION_WEATHER,
    OPTION_VEHICLE,
    OPTION_EVENT,
    OPTION_AUTOPILOT,
    OPTION_TRAFFIC,
    OPTION_RULES,
    OPTION_LAPS,
    OPTION_RIVALS,
    OPTION_STRENGTH,
    OPTION_MOUSE,
    OPTION_SCALE,
    OPTION_LAND,
    OPTION_VIEW,
    OPTION_QUALITY,
    OPTION_SIZE,
    OPTION_FULLSCREEN,
    OPTION_NO_VSYNC,
    OPTION_MUTE,
    OPTION_SCRIPT,
    OPTION_HEADLESS,
    OPTION_SCREENSHOT,
    OPTION_RADIUS,
    OPTION_OUTPUT,
    OPTION_PAPER,
    OPTION_FRAMES,
    OPTION_REPORT,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

typedef struct {
    gboolean switches[OPTION_COUNT];
    char *values[OPTION_COUNT];
    char **positionals; // NULL-terminated, or NULL if there are none
} Arguments;

// `typed` starts with the program's name and ends with NULL. Free the arguments whether or not this
// succeeds.
bool arguments_split(Arguments *arguments, const char *const *typed, GError **error);
void arguments_free(Arguments *arguments);

// Without its dashes.
const char *option_name(Option option);
bool option_applies(Option option, Command command);

char *arguments_help(void);
