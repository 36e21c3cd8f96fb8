// The race's head-up display: timing, standings, minimap, banners and hints.
#pragma once

#include "screens/race/lap_targets.h"

// A banner that shows for a moment: a split, a lap, a record.
typedef struct {
    char heading[32], detail[64];
    double seconds_left;
} HudMessage;

void race_hud_paint(const Shell *shell, const Painter *painter, const Input *input,
                    const Race *race, const LapTargets *targets, const HudMessage *message);

// Draws a ring round the player's car, which from above is green on green.
void race_hud_ring_player(Frame *frame, Vec2 position);

// "You" for the player.
const char *racer_display_name(const RaceCar *car);

// "1st", "2nd" and so on.
const char *ordinal(int position);

ScreenRect race_hud_map_area(const Painter *painter);
