// What is written over a bunny run.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "city/guide.h"
#include "screens/shell/shell.h"

// `(RunNews){0}` has nothing to tell. It clears itself when a run starts.
typedef struct {
    char heading[32], detail[32]; // what flashes
    Colour ink;                   // of the detail
    double seconds_left;
    int best;    // on this seed before this run, or 0
    bool copied; // the line to share
} RunNews;

// Call after each `bunny_run_step`. Sounds the run's events, and offers its score as a record.
void run_news_take(RunNews *news, Shell *shell, const BunnyRun *run);

// Whether the score beats the best from before the run.
bool run_is_record(const RunNews *news, const BunnyRun *run);

// Whether the run has been over for long enough that no driving key will answer the card.
bool run_results_are_due(const BunnyRun *run);

// At the top centre. Paints nothing if there is no run.
void run_hud_paint(const RunNews *news, const Painter *painter, const Input *input,
                   const BunnyRun *run, Pose car, const Guide *guide);
