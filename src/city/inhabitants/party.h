// A walker or a family, and what it is doing: its way along the footways, or its place.
#pragma once

#include "city/inhabitants/walker.h"
#include "core/random.h"
#include "traffic/traffic_state.h"

#define PARTY_MAX 4

typedef enum {
    ERRAND_STROLL, // along the footways
    ERRAND_WANDER, // about a square
    ERRAND_STAND,
    ERRAND_SIT,
    ERRAND_QUEUE, // for a bus
} Errand;

typedef enum { CROSSING_NONE, CROSSING_WAITING, CROSSING_GOING } CrossingPhase;

typedef struct {
    Walker members[PARTY_MAX]; // each follows the one before
    int count;
    Errand errand;
    double rank; // from 0 to 1: it stays in during any lull that is deeper
    bool is_out;
    bool is_wary; // a car may reach it before its next decision
    Random random;
    double speed;        // m/s
    FootwayPoint target; // that the first is making for
    FootwayPoint home;   // where it began, which is the place of one that does not stroll,
    double facing;       // and its heading there
    double pause;        // seconds for which it has still to stand
    double hindered;     // seconds for which a car has been in its way

    // Of a stroll.
    DirectedRoad footway;
    int point, step;  // the index of the one that it is making for or last left, and 1 or -1
    double keep;      // the share of the room at each by which it keeps to the right
    FootwayLink link; // that it is on, unless that has no points
    int link_point;
    CrossingPhase crossing;
} Party;

// What a party knows of the street.
typedef struct {
    World *world;
    const Traffic *traffic;
    const Danger *dangers; // a list, the player's car first
    double range;          // metres from that, beyond which it turns back
    double time;           // seconds
} Surrounds;

// Sets its members' velocities for the next DECISION_SECONDS.
void party_decide(Party *party, const Surrounds *around);

// If it is crossing a road, gives the ground that traffic must keep off.
bool party_right_of_way(const Party *party, Obstacle *obstacle);
