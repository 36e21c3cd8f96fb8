// What a report tells of a scene: who took part, in which order, and at which moments to show them.
#pragma once

#include "accident/playback.h"
#include "ui/hud.h"

typedef enum { MOMENT_BEFORE, MOMENT_AT, MOMENT_AFTER, MOMENT_COUNT } Moment;

// A road user, as the report numbers them.
typedef struct {
    int car, number;
    char *name;           // short, and safe to set within a line
    const Collision *hit; // its first, or NULL
    bool is_principal;    // it is drawn at each moment
    bool sets_scale;      // and the plan is fitted to them all
    double times[MOMENT_COUNT];
} CaseParty;

typedef struct {
    const Scene *scene;
    const Playback *playback;
    SpeedUnit unit;
    CaseParty *parties; // a list in the order of their numbers; those who matter most come first
    double key_time;    // of the first impact, or the closest gap, or else midway

    // Only if the scene has a what-if.
    Scene other_scene;
    Playback other;
    double safe_speed; // m/s, or NAN if it does not apply
} CaseFile;

// Borrows the scene and its playback.
CaseFile case_file_new(const Scene *scene, const Playback *playback, SpeedUnit unit);
void case_file_free(CaseFile *file);

const CaseParty *case_file_party(const CaseFile *file, int car);

// Which of a collision's pair a car is.
static inline int collision_side(const Collision *hit, int car)
{
    return hit->cars[1] == car;
}

// A speed in m/s, in the player's unit.
static inline double case_file_speed(const CaseFile *file, double speed)
{
    return fabs(speed) * file->unit.per_metre_a_second;
}

// The same, of a party at a moment.
double case_file_speed_at(const CaseFile *file, const CaseParty *party, Moment moment);
