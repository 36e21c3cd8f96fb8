// The player's side of jumps, speed traps and carrots: what lies ahead, and what has been scored.
#pragma once

#include "city/events/discovery_judge.h"
#include "road/driver.h"
#include "screens/shell/shell.h"

// What the HUD tells of one discovery.
typedef struct {
    double age, seconds_left; // seconds; with none left it does not show
    char id[EVENT_ID_SIZE], name[EVENT_NAME_SIZE];
    TownEventKind kind;
    MedalTargets targets;
    double result;    // or 0
    Medal medal;      // of that result
    Medal held;       // the player's best, with it
    double best;      // before it, or 0
    bool is_assisted; // the computer drove, so it does not count
} DiscoveryCard;

// `(DiscoveryPlay){0}` has met none.
typedef struct {
    DiscoveryJudge judge;
    DiscoveryCard ahead;  // whose run-up the car is on; its result is the flight so far
    DiscoveryCard scored; // the last jump or speed trap
    DiscoveryCard carrot; // the last
    int found, carrots;   // in that one's town

    char latest[EVENT_ID_SIZE]; // the jump or speed trap that may be tried again
    double retry_left;          // seconds for which it may

    Path shown; // a run-up that the computer is driving, or empty
    Driver driver;
    double handover_left; // seconds for which the car's speed is still the computer's doing
} DiscoveryPlay;

void discovery_play_free(DiscoveryPlay *play);

// Stands the car at its run-up. On autopilot, the computer then shows how it is done, and nothing
// is recorded.
void discovery_play_start(DiscoveryPlay *play, City *city, const TownEvent *event);

// Call before `city_step`, which takes the controls that this returns.
CityControls discovery_play_drive(DiscoveryPlay *play, City *city, CityControls controls);

// Call after `event_play_step`.
void discovery_play_step(DiscoveryPlay *play, Shell *shell, const City *city,
                         const EventCatalogue *catalogue);
