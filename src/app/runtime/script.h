// A script: timed events and requests that stand in for a player. See docs/command-line.md.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "input/event.h"

typedef enum { STEP_EVENT, STEP_STATE, STEP_SCREENSHOT, STEP_POINT } ScriptStepKind;

typedef struct {
    int64_t tick; // it runs once this many ticks have passed
    int order;    // among all steps, as written
    ScriptStepKind kind;
    Event event;
    char *argument; // a path, or the name of a widget or a joystick
} ScriptStep;

typedef struct {
    ScriptStep *steps; // a list, in running order
} Script;

// An error is ERROR_FAILURE, starts with "NAME:LINE: ", and leaves the script empty.
bool script_parse(Script *script, const char *name, GBytes *contents, GError **error);

// "-" is standard input.
bool script_load(Script *script, const char *path, GError **error);

void script_free(Script *script);
