// The player's side of a town's events: finding one, starting it, and what comes of it.
#pragma once

#include "city/events/event_run.h"
#include "city/events/town_events.h"
#include "city/guide.h"
#include "screens/shared/contest_hud.h"
#include "screens/shared/lap_targets.h"
#include "screens/shell/shell.h"

// `(EventPlay){0}` knows of no event yet.
typedef struct {
    EventCatalogue catalogue;
    char requested[EVENT_ID_SIZE]; // the event to start in the next tick, or empty

    // In free driving.
    char offered[EVENT_ID_SIZE]; // the event whose marker the car is in or has just left, or empty
    double offer_left;           // seconds
    Guide lead;                  // to a newcomer's first event
    double led_for;              // seconds

    // In a timed event.
    EventRun run;
    LapTargets targets;
    HudMessage message;
    double record_before; // seconds, when this attempt began; or 0
} EventPlay;

void event_play_free(EventPlay *play, City *city);

// The town's events, all planned and with the player's medals.
TownEvents *event_play_town(EventPlay *play, Shell *shell, World *world, const Town *town);

// NULL if the world has none of that id. It lasts as its town's events do.
TownEvent *event_play_find(EventPlay *play, Shell *shell, World *world, const char *id);

// The same among those that are planned already.
const TownEvent *event_play_known(const EventPlay *play, const char *id);

// The one that is offered, or NULL.
const TownEvent *event_play_offer(const EventPlay *play);

// The nearest timed event in the same town as the present one that has the least medal. NULL if
// there is no other.
const TownEvent *event_play_next(const EventPlay *play);

// Each restarts the city. The event must be a timed one.
void event_play_start(EventPlay *play, Shell *shell, City *city, const TownEvent *event);
void event_play_retry(EventPlay *play, City *city);

void event_play_stop(EventPlay *play, City *city);

// Call after `event_run_judge`. With `is_free` false, as in a bunny run, nothing is offered.
void event_play_step(EventPlay *play, Shell *shell, City *city, bool is_free);

// Where the route guide should lead in an event that may be driven by any way. False in any other.
bool event_play_goal(const EventPlay *play, const City *city, Vec2 *goal);
