// What any contest shows, on a circuit or in the streets: its clock, standings, messages and
// results.
#pragma once

#include "racing/contest_state.h"
#include "racing/medals.h"
#include "ui/hud.h"

#define TIMING_ROWS 4
#define RESULTS_ROW (3 * UI_GRID)

typedef struct {
    const char *figure;  // in large type: "2nd"
    const char *heading; // "Lap 1 of 2"
    double clock;        // seconds
    struct {
        const char *label; // NULL ends them
        double seconds;    // or 0
    } rows[TIMING_ROWS];
} TimingBoard;

// A banner that fades by itself.
typedef struct {
    char heading[48], detail[96];
    double seconds_left;
} HudMessage;

// "You" for the player.
const char *racer_display_name(const RaceCar *car);

// "1st" to "8th".
const char *ordinal(int position);

// Top left: the board and, if there are rivals, the standings with each one's gap to the player.
void contest_hud_paint(const Painter *painter, const Contest *contest, TimingBoard board);

// Top centre: the seconds by which the player is behind a ghost. NaN paints nothing.
void ghost_gap_paint(const Painter *painter, double gap);

void hud_message_show(HudMessage *message, const char *heading, const char *detail);

// Returns its opacity.
double hud_message_paint(const Painter *painter, const HudMessage *message);

// Cuts a heading and a row for each racer from the top of an area. Until the result is `settled`,
// those who have not finished are still racing.
void contest_results_paint(const Painter *painter, ScreenRect *area, const Contest *contest,
                           bool settled);

// The three times side by side, with a tick on each that the best time wins.
void medal_times_paint(const Painter *painter, ScreenRect row, const MedalTargets *medals,
                       double best);
