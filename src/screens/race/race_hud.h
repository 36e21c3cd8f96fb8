// The race's head-up display: timing, standings, minimap, banners and hints.
#pragma once

#include "race/race.h"
#include "screens/shared/contest_hud.h"
#include "screens/shared/lap_targets.h"
#include "screens/shell/shell.h"

void race_hud_paint(const Shell *shell, const Painter *painter, const Input *input,
                    const Race *race, const LapTargets *targets, const HudMessage *message);

// Draws a ring round the player's car, which from above is green on green.
void race_hud_ring_player(Frame *frame, Vec2 position);

ScreenRect race_hud_map_area(const Painter *painter);
