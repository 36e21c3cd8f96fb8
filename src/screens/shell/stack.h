// Runs the shell's screens: who gets a tick, what is drawn, and the keys that work everywhere.
#pragma once

#include "screens/shell/shell.h"

// Advances by one TICK. Keeps the input in step with the settings.
void stack_tick(Shell *shell, Input *input);

// Hands the widgets to whichever screen is now on top, and finds where they are. Each tick ends so.
void stack_survey(Shell *shell, const Input *input);

// Fills a frame that has been begun.
void stack_draw(Shell *shell, const Input *input, double blend, Frame *frame);

// Brings the shell's soundscape up to date. Whoever plays it empties its cues.
void stack_listen(Shell *shell);

// A new object: what a script's `state` prints, less the time.
json_t *stack_describe(const Shell *shell);
