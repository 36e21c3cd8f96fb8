// Everyone on foot. Like the traffic, they live only near the player.
#pragma once

#include "city/inhabitants/parking.h"
#include "city/inhabitants/party.h"

#define CROWD_RANGE 105.0 // metres from the player's car within which everyone is present
#define CROWD_RECALL 40.0 // metres from it within which their past is kept,
#define CROWD_MEMORY 260  // for so many decisions

// `(Crowd){0}` is empty, and at its liveliest.
typedef struct {
    Party *parties; // a list
    Vec2i *squares; // a list of those of a grid that have been populated
    Vec2 centre;    // where the player was then
    Random random;
    double lull;                // from 0 by day to nearly 1 in the small hours
    Obstacle *crossings;        // a list, for the traffic
    Vec2 *dives;                // a list of where walkers dived in the last tick
    Walker *past[CROWD_MEMORY]; // a ring of lists
    Danger *dangers;            // scratch
} Crowd;

void crowd_free(Crowd *crowd);

// Starts afresh round the player.
void crowd_fill(Crowd *crowd, const Traffic *traffic, const Parking *parking, TrafficPlayer player);

// Fewer are out at night. They come and go out of sight, unless the hour has jumped.
void crowd_set_hour(Crowd *crowd, double hour);

// Advances one tick, the `tick`th from the start. Call it once the cars have moved.
void crowd_step(Crowd *crowd, const Traffic *traffic, const Parking *parking, TrafficPlayer player,
                long tick);

// From 0 to 1: how loud their talk is at a place.
double crowd_murmur(const Crowd *crowd, Vec2 position);

// Appends everyone who is out to a list.
void crowd_list(const Crowd *crowd, Walker **list);

// Appends those who were near the player at a time in the last seconds to a list, as they were.
void crowd_list_past(const Crowd *crowd, double time, Walker **list);
