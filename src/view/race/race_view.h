// Turns the state of a race into a frame. Seen from straight above, it is the race in 2D.
#pragma once

#include "race/race.h"
#include "view/environment/environment.h"

typedef struct RaceView RaceView;

// Borrows the race, whose cars must still be on the grid. The title goes on the gantry.
RaceView *race_view_new(Race *race, const char *title);
void race_view_free(RaceView *view);

// Call after each `race_step`.
void race_view_step(RaceView *view);

// `blend` runs from 0 to 1 between the last two ticks. `ghost` may be NULL.
void race_view_draw(RaceView *view, ViewParams params, double blend, const Pose *ghost,
                    Frame *frame);
