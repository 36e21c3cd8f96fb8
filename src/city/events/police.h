// The robot police of a chase: what they see, how they pursue, and when they have caught the
// player.
#pragma once

#include "city/city.h"
#include "road/course.h"
#include "road/driver.h"

#define POLICE_MEMORY 5.0 // seconds out of their sight after which the player is no longer wanted

typedef struct {
    int id;          // in the traffic
    bool is_chasing; // otherwise it waits by the road
    bool is_wrecked;
    bool sees; // the player
    Driver driver;
    Path path;
    bool is_direct;    // the path leads straight at the player, and not along roads
    double chased_for; // seconds
    double plan_in;    // seconds
} PoliceUnit;

// `(Police){0}` is none.
typedef struct {
    PoliceUnit *units; // a list
    double unseen_for; // seconds
    Vec2 last_seen;    // where the player seemed to be heading
    double arrest;     // from 0, while the player is free, to 1 when they are caught
} Police;

// Two behind the start, so many metres along a course, and more in wait along it.
void police_deploy(Police *police, City *city, const Course *course, double start);
void police_free(Police *police);

// Sets their controls for the city's next step.
void police_step(Police *police, City *city);

// How many are after the player.
int police_in_pursuit(const Police *police);

static inline bool police_want_player(const Police *police)
{
    return police->units && police->unseen_for < POLICE_MEMORY;
}
