// What is written over a race.
#pragma once

#include "screens/race/race_marks.h"

// News that shows for a moment: a split, a lap, a record.
typedef struct {
    char heading[32], detail[64];
    double seconds_left;
} Flash;

void race_hud_paint(const Shell *shell, const Painter *painter, const Input *input,
                    const Race *race, const RaceMarks *marks, const Flash *flash);

// Rings the player's car, which from above is green on green.
void race_hud_ring(Frame *frame, Vec2 position);

// "You" for the player.
const char *racer_title(const RaceCar *car);

// "1st".
const char *ordinal(int position);

ScreenRect race_hud_map_area(const Painter *painter);
