// The bunny run: the lost bunny as it waits, rides and gets off, and the burrows with their
// families.
#pragma once

#include "city/bunny_run.h"
#include "view/car_draw.h"

// `late` is how many seconds the frame lags the run's last tick. Draws nothing if there is no run.
void run_draw(const Stage *stage, const BunnyRun *run, World *world, const Vehicle *player,
              double late);
