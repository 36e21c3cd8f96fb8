// The state of a race on a track: its set-up and its contest. It is plain data, to be read freely.
#pragma once

#include "core/weather.h"
#include "physics/breakage.h"
#include "race/trackside/trackside.h"
#include "racing/contest_state.h"

#define RACE_TRAFFIC_KIND VEHICLE_COUPE
#define RACE_MAX_LAPS 99

typedef enum { RULES_CIRCUIT, RULES_DUEL, RULES_TIME_ATTACK, RULES_COUNT } RaceRules;

// As typed, and in JSON. NULL ends them.
extern const char *const RULES_NAMES[RULES_COUNT + 1];

typedef struct {
    RaceRules rules;
    int laps;   // 1 to RACE_MAX_LAPS
    int rivals; // 0 to RACE_MAX_RIVALS; a duel has one and a time attack none, regardless
    RaceStrength strength; // mixed gives a duel a medium rival
    double traffic;        // 1 is a car each way in every 500 m; a time attack has none
    bool autopilot;        // the computer drives the player's car until the player does
    VehicleKind vehicle;   // of every racer
    WeatherKind weather;   // never WEATHER_CHANGING
} RaceDef;

extern const RaceDef RACE_DEF_DEFAULT;

typedef struct {
    RaceDef def;
    Contest contest;
    Car *run_up; // a list from `flying_lap_run_up`, or NULL for a standing start
    Trackside *trackside;
    Breakage breakage;
    Solid *found;   // scratch
    bool restarted; // the last tick was the first since `race_restart`, so whatever follows the
                    // race resets
    bool restart_pending; // there has been no tick since
    double stall_time;    // seconds until the player's stalled engine starts
} Race;
