// Judges a driver's feats, and chains them into a combo. It is banked when it ends cleanly, and
// lost in a crash.
#pragma once

#include "physics/collision.h"

#define COMBO_RULES 1    // rises whenever old scores stop being comparable
#define COMBO_WINDOW 3.0 // seconds without a feat, after which a combo is banked

typedef enum { FEAT_DRIFT, FEAT_NEAR_MISS, FEAT_ONCOMING, FEAT_AIR, FEAT_SMASH, FEAT_COUNT } Feat;

typedef struct {
    int id;
    const Car *car;
    const CarSpec *spec;
    bool touched; // by the driver's car, in this tick
} NearbyCar;

// One tick of a drive.
typedef struct {
    const Car *car, *before; // after it, and before it
    const CarSpec *spec;
    Impact impact;
    bool was_reset;          // or fell into water, which ends a combo as a crash does
    const NearbyCar *others; // a list
    bool is_oncoming;        // the car is in a lane that runs the other way
    int smashed, scattered;  // props that it snapped off, and loose ones that it sent flying
} ComboInput;

#define COMBO_REACH 25.0 // metres within which it must be told of other cars
#define COMBO_PASSES 6

// A car that the driver has come close to.
typedef struct {
    bool is_open; // or else this is a free slot
    int id;
    double gap;   // metres, the least so far
    bool spoiled; // by a touch, or because it has been paid
} ClosePass;

// `(Combo){0}` is none. It owns no memory.
typedef struct {
    double points[FEAT_COUNT]; // before the multiplier
    int links;                 // feats so far
    Feat latest;
    double idle; // seconds since the last points

    // What the last tick did.
    double earned; // points, before the multiplier
    bool linked;
    int banked, lost;

    bool is_rationed; // each point then spends credit, which the level hands out
    double credit;    // points

    double stretch[FEAT_COUNT]; // points of a lasting feat so far, including any not yet paid
    double pause[FEAT_COUNT];   // seconds since each feat last went on
    double cooldown;            // seconds left after a crash, in which nothing counts
    ClosePass passes[COMBO_PASSES];
} Combo;

void combo_step(Combo *combo, ComboInput input);

// Ends it cleanly, now. Adds its value to `banked`.
void combo_bank(Combo *combo);

int combo_multiplier(const Combo *combo);

// Points, with the multiplier: what banking it now would give.
int combo_value(const Combo *combo);

// "Drift", "Near miss" and so on.
const char *feat_title(Feat feat);
