// News that must not be missed: a card at the foot of the picture, which names the entry of the
// pause menu that follows it up.
#pragma once

#include "input/input.h"
#include "ui/paint/painter.h"

// `(Announcement){0}` shows nothing.
typedef struct {
    char *text;        // owned; NULL once it has gone
    const char *entry; // the menu entry's label
    double age;        // seconds
} Announcement;

// Takes over the text, and replaces any other.
void announcement_show(Announcement *announcement, char *text, const char *entry);

void announcement_tick(Announcement *announcement);
void announcement_paint(const Announcement *announcement, const Painter *painter,
                        const Input *input);
void announcement_clear(Announcement *announcement);
