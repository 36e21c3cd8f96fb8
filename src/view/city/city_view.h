// Turns the state of the city level into a frame.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "city/guide.h"
#include "city/litter.h"
#include "view/city/events/event_view.h"
#include "view/environment/environment.h"

typedef struct CityView CityView;

// Borrows all four.
CityView *city_view_new(City *city, const Litter *litter, const BunnyRun *run, const Guide *guide);
void city_view_free(CityView *view);

// Borrows the events to show from now on, and a second guide, or NULL, for when the first has no
// destination.
void city_view_show_events(CityView *view, EventScene scene, const Guide *lead);

// Call after each `city_step`.
void city_view_step(CityView *view);

// `blend` runs from 0 to 1 between the last two ticks.
void city_view_draw(CityView *view, ViewParams params, double blend, Frame *frame);
