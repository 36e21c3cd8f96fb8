// The fixed step: turns passing time, events and a script into a screen's ticks.
// It reads no clock and no device, so it runs the same in a window and in a test.
#pragma once

#include "app/script.h"
#include "screens/screen.h"

// A slower frame than this slows the game, lest catching up make the next frame slower still.
#define LOOP_MAX_CATCH_UP 0.25 // seconds

typedef struct {
    Screen *screen;
    Shell *shell;
    const Script *script; // NULL when a player is in charge
    size_t next_step;
    Input input;
    int64_t ticks; // since the start, paused ones included
    double owed;   // ticks that are due and have not run
} Loop;

// Borrows all three.
Loop loop_new(Screen *screen, Shell *shell, const Script *script);

// An event from a device. Losing focus pauses, but not under a script, which must play the same
// whatever the desktop does.
void loop_handle(Loop *loop, Event event);

void loop_add_time(Loop *loop, double seconds);

// Runs the ticks that are owed, and returns NULL. If a step of the script falls due first, returns
// that instead (having applied it, if it is an event): act on it and call again.
const Step *loop_run(Loop *loop);

// The script has ended.
bool loop_finished(const Loop *loop);

// How far the present lies between the last two ticks, from 0 to 1.
double loop_blend(const Loop *loop);

// A new object: the time, and the screen's description of itself.
json_t *loop_describe(const Loop *loop);
