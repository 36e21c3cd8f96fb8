// The pieces that lie over a drive, each in its own corner.
#pragma once

#include "input/input.h"
#include "ui/painter.h"

#define HINT_KEYS 4

typedef struct {
    Action actions[HINT_KEYS];
    int count;
    const char *meaning;
} Hint;

// Top left: a heading over a line of small print.
void hud_caption(const Painter *painter, const char *heading, const char *detail);

// Top right: pairs of a name and a value.
void hud_table(const Painter *painter, const char *title, const char *const (*rows)[2], int count);

// Bottom left: keys as they are bound, and what they do, wrapped clear of the speedometer.
void hud_hints(const Painter *painter, const Input *input, const Hint *hints, int count);

// Bottom right. Speeds are in m/s.
void hud_speedometer(const Painter *painter, double speed, double full_scale);

// Top left too, in large type.
void hud_title(const Painter *painter, const char *title, const char *subtitle);
