// Runs the shell's screens: which one ticks, what is drawn, and the global keys.
#pragma once

#include "screens/shell/shell.h"

// Advances by one TICK. Also copies the bindings and dead zone from the settings to the input.
void stack_tick(Shell *shell, Input *input);

// Removes closed screens, and records the names and places of the top screen's widgets. Every tick
// ends with this.
void stack_layout_widgets(Shell *shell, const Input *input);

// Fills the frame. Call `frame_begin` first.
void stack_draw(Shell *shell, const Input *input, double blend, Frame *frame);

// The same with only a level's scene, from its own camera.
void stack_draw_scene(Shell *shell, Screen *level, Frame *frame);

// Updates the shell's soundscape. The caller plays it, and clears its cues.
void stack_update_sound(Shell *shell);

// A new object: what a script's `state` prints, less the time.
json_t *stack_describe(Shell *shell);
