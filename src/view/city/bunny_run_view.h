// The bunny run: the lost bunnies as they wait, ride and get off, and the burrows with their
// families.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "view/vehicles/vehicle_draw.h"
#include "view/visibility.h"

// It borrows the run. The rest starts as zero.
typedef struct {
    const BunnyRun *run;
    bool aboard; // so that the bunny stays where it was when the clock runs out
} BunnyRunView;

// Call after each `bunny_run_step`.
void bunny_run_view_step(BunnyRunView *view);

// `late` is how many seconds the frame lags the run's last tick. Draws nothing if there is no run.
void bunny_run_view_draw(const BunnyRunView *view, const DrawContext *context, World *world,
                         const Horizon *horizon, const Vehicle *player, double late);
