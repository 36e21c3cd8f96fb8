// Draws a town's events: their markers in free driving, and the course of the one under way.
#pragma once

#include "city/events/event_run.h"
#include "city/events/town_events.h"
#include "view/city/events/arrow_boards.h"
#include "view/city/events/discovery_draw.h"
#include "view/draw_context.h"
#include "view/visibility.h"

// All borrowed. `(EventScene){0}` shows nothing.
typedef struct {
    const EventCatalogue *catalogue; // NULL hides the markers
    const EventRun *run;
    const PoseTrack *ghost; // it may be empty
    DiscoveryScene discoveries;
    const TownEvent *ahead; // the jump or speed trap whose run-up the car is on, or NULL
} EventScene;

// Confetti, thrown as the player passes a gate.
typedef struct {
    double time; // seconds, on the city's clock
    Car car;     // as it was then
    int pieces;  // 0 if there has been none
} GateBurst;

// `(EventView){0}` is ready for use.
typedef struct {
    EventScene scene;
    char planned[EVENT_ID_SIZE]; // the event that the boards are for
    ArrowBoard *boards;          // a list
    GateBurst burst;
} EventView;

void event_view_free(EventView *view);

// Call after each `event_run_judge`.
void event_view_step(EventView *view, const City *city);

// `blend` runs from 0 to 1 between the last two ticks.
void event_view_draw(EventView *view, const DrawContext *context, World *world,
                     const Horizon *horizon, double blend);
