// Messages that show for a while at the top right of the picture.
#pragma once

#include "ui/ui.h"

typedef struct {
    char *text;
    double seconds_left;
} Notice;

// Starts at zero. Only a few show at a time, and the rest wait their turn.
typedef struct {
    Notice *items;
} Notices;

// Repeating one that is still there only renews it.
void notices_add(Notices *notices, const char *text);
void notices_tick(Notices *notices);

// Notices stay below any of `panels` (a list) that lie along the top, such as a toolbar.
void notices_paint(const Notices *notices, const Painter *painter, const PlacedPanel *panels);

void notices_free(Notices *notices);
