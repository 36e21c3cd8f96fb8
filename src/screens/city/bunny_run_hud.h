// The bunny run's HUD: score, clock, goal and flashed messages.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "city/guide.h"
#include "screens/shell/shell.h"

// `(RunHud){0}` is empty. It clears itself when a run starts.
typedef struct {
    char heading[32], detail[32]; // what flashes
    Colour ink;                   // of the detail
    double seconds_left;
    int best;             // in this town before this run, or 0
    int first_rules_best; // from version 1, whose runs were all in the home town; or 0
    bool copied;          // the player has copied the result to the clipboard
} RunHud;

// Call after each `bunny_run_step`. Plays the sounds of the run's events.
void run_hud_step(RunHud *hud, Shell *shell, const BunnyRun *run);

// Under which the records keep its score.
ScoreKey run_score_key(const BunnyRun *run);

// Whether the score beats the best from before the run.
bool run_is_record(const RunHud *hud, const BunnyRun *run);

// Whether the run has been over for long enough that a held driving key will not press a button on
// the results.
bool run_results_are_due(const BunnyRun *run);

// At the top centre. Paints nothing if there is no run.
void run_hud_paint(const RunHud *hud, const Painter *painter, const Input *input,
                   const BunnyRun *run, Pose car, const Guide *guide);
