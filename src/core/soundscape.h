// What there is to hear, as plain data. Screens fill it and `audio` plays it.
#pragma once

#include "core/geometry.h"

typedef enum {
    ENGINE_FOUR,
    ENGINE_V8,
    ENGINE_TURBO,
    ENGINE_DIESEL,
    ENGINE_BUS,
    ENGINE_LORRY,
    ENGINE_TRACTOR,
    ENGINE_KIND_COUNT,
} EngineKind;

// What a car's continuous sounds depend on.
typedef struct {
    int id; // the same for as long as the car lives
    EngineKind engine;
    Vec2 position, velocity;
    double height;    // metres
    double speed;     // m/s along its heading; the engine picks its gear from this
    double throttle;  // 0 to 1
    double slide;     // of its tyres, 0 to 1
    double wheelspin; // 0 to 1
    double wind;      // m/s of air that the listener hears rush past it
    double scrape;    // m/s along a wall
    bool boosting, off_road, airborne, horn, siren;
} CarSound;

typedef enum {
    CUE_IMPACT,    // it has a place, as only a yelp does besides
    CUE_COUNTDOWN, // of a countdown
    CUE_GO,
    CUE_TICK,    // the focus has moved, or a value has changed
    CUE_CONFIRM, // a button
    CUE_REFUSE,  // something went wrong
    CUE_SUCCESS, // a lap, a win, a delivery
    CUE_SHUTTER,
    CUE_CARROT,  // a golden one is taken
    CUE_LANDING, // of the player's car; like the next, it has a force
    CUE_SPLASH,
    CUE_SMASH,  // of a prop
    CUE_SQUEAK, // of a bunny
    CUE_BANK,   // of a combo
    CUE_YELP,   // of a startled walker
    CUE_KIND_COUNT,
} CueKind;

// A one-shot sound.
typedef struct {
    CueKind kind;
    Vec2 position;
    double force;  // m/s of closing speed
    double height; // metres
} Cue;

typedef enum {
    AMBIENT_SURF,
    AMBIENT_WIND,
    AMBIENT_RAIN,
    AMBIENT_CROWD,
    AMBIENT_CRICKETS,
    AMBIENT_BIRDSONG,
    AMBIENT_GULLS,
    AMBIENT_BELLS,
    AMBIENT_KIND_COUNT,
} AmbientKind;

// The quiet sounds of a place. They are eased, so they may be set in steps.
typedef struct {
    double gains[AMBIENT_KIND_COUNT];    // 0 to 1
    Vec2 directions[AMBIENT_KIND_COUNT]; // a unit vector towards each, or zero if it is all round
} Ambience;

typedef struct {
    Pose listener;
    double listener_height; // metres
    Vec2 listener_velocity;
    double volume; // 0 to 1, as the player set it
    Ambience ambience;
    CarSound *cars; // a list, the player's first; that and the nearest few are heard
    Cue *cues;      // a list of those added since it was last played
} Soundscape;
