// The fixed step: turns passing time, events and a script into the shell's ticks.
// It reads no clock and no device, so it runs the same in a window and in a test.
#pragma once

#include "app/runtime/script.h"
#include "screens/shell/shell.h"

// A longer frame slows the game down, since catching up would make the next frame longer still.
#define LOOP_MAX_CATCH_UP 0.25 // seconds

typedef struct {
    Shell *shell;
    const Script *script; // NULL when the player has control
    size_t next_step;
    Input input;
    Event *queued_events; // a list; they did not fit in this tick
    double ticks_due;     // not yet run; the fraction is the blend
} Loop;

// Borrows both. The shell has its first screens by now.
Loop loop_new(Shell *shell, const Script *script);
void loop_free(Loop *loop);

// An event from a device. Losing focus pauses, but not under a script, which must play the same
// whatever the desktop does.
void loop_handle(Loop *loop, Event event);

void loop_add_time(Loop *loop, double seconds);

// Runs the ticks that are due, and returns NULL. If a step of the script falls due first, returns
// that instead (having applied it, if it is an event): act on it and call again.
const ScriptStep *loop_run(Loop *loop);

// The script has ended, or the player has quit.
bool loop_finished(const Loop *loop);

// How far the present lies between the last two ticks, from 0 to 1.
double loop_blend(const Loop *loop);

// A new object: the time, and the shell's description of itself.
json_t *loop_describe(const Loop *loop);
