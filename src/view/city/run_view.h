// The bunny run: the lost bunny as it waits, rides and gets off, and the burrows with their
// families.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "view/vehicles/vehicle_draw.h"

// It borrows the run. The rest starts as zero.
typedef struct {
    const BunnyRun *run;
    bool aboard; // so that the bunny stays where it was when the clock runs out
} RunView;

// Call after each `bunny_run_step`.
void run_view_step(RunView *view);

// `late` is how many seconds the frame lags the run's last tick. Draws nothing if there is no run.
void run_view_draw(const RunView *view, const DrawContext *context, World *world,
                   const Vehicle *player, double late);
