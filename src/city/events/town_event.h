// One thing to do in a town, as plain data.
#pragma once

#include "city/discoveries/scoring.h"
#include "core/weather.h"
#include "racing/medals.h"
#include "road/path.h"
#include "world/model/road.h"

#define EVENT_ID_SIZE 56
#define EVENT_NAME_SIZE 128     // bytes of UTF-8
#define EVENT_MARKER_RADIUS 7.0 // metres

#define EVENTS_OUTSKIRTS 600.0    // metres beyond a town's bounds within which its events all stand
#define TOWN_EVENTS_RADIUS 1200.0 // metres from the centre of a big town, about which they gather

typedef enum {
    // Timed, and run as a contest.
    EVENT_SPRINT,
    EVENT_CIRCUIT,
    EVENT_CHECKPOINTS,
    EVENT_CHASE,

    EVENT_BUNNY_RUN,

    // Discoveries, which are scored in free driving.
    EVENT_JUMP,
    EVENT_SPEED_TRAP,
    EVENT_CARROT,

    EVENT_KIND_COUNT,
} TownEventKind;

typedef struct {
    const char *name;  // in ids and JSON
    const char *title; // for people
    const char *goal;  // one short sentence
    uint32_t colour;   // 0xRRGGBB, of its markers
} TownEventSpec;

extern const TownEventSpec EVENT_KINDS[EVENT_KIND_COUNT];

typedef struct {
    char id[EVENT_ID_SIZE]; // "0,0/sprint-1", which is unique within its world
    char name[EVENT_NAME_SIZE];
    TownEventKind kind;
    Pose pose;     // of its marker, facing the way that it is driven
    double height; // metres

    // For a timed event.
    DirectedRoad *roads;  // a list, of its route; a circuit's last leads to its first
    double start, length; // metres along them to the start line, and from there to the end of a lap
    int laps, rivals;
    WeatherKind weather;

    // For a discovery.
    Path run_up;       // by which the coupe is known to win gold, from rest
    double half_width; // metres, of a jump's take-off or a speed trap's line
    Flight flight;     // that the coupe made from a jump

    MedalTargets targets; // for any other; a timed event's come from a test drive

    // The player's, which the screen fills in.
    Medal medal;
    double best; // seconds, points, metres or m/s; or 0
} TownEvent;

static inline bool event_is_timed(TownEventKind kind)
{
    return kind < EVENT_BUNNY_RUN;
}

static inline bool event_is_discovery(TownEventKind kind)
{
    return kind > EVENT_BUNNY_RUN;
}

TownEvent town_event_copy(const TownEvent *event);
void town_event_free(TownEvent *event);
