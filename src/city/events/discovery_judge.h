// Scores the jumps, speed traps and carrots that the player's car meets.
#pragma once

#include "city/city.h"
#include "city/events/town_events.h"

// One that has just been scored.
typedef struct {
    TownEvent *event; // in the catalogue, or NULL for none
    double result;    // metres, m/s, or 1 for a carrot
    Medal medal;
} DiscoveryScore;

// `(DiscoveryJudge){0}` has seen nothing. It owns no memory.
typedef struct {
    Flight flight; // the car's latest

    // Of the last speed trap or carrot, for its flash or its sparkle.
    TownEventKind kind;
    Vec2 position;
    double height; // metres
    double age;    // seconds
} DiscoveryJudge;

// Call after each `city_step`. Nothing is scored in another event or on autopilot, and no carrot
// that has a medal already.
DiscoveryScore discovery_judge_step(DiscoveryJudge *judge, const City *city,
                                    const EventCatalogue *catalogue);

// Stands the car at the start of a discovery's run-up, and takes the traffic off that.
void discovery_stand_car(const TownEvent *event, City *city);
