// The best lap of each track with its ghost, and the best scores of each world, for each vehicle
// and weather. A record belongs to the versions that it was set under; those of other versions stay
// in the file untouched.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/land.h"
#include "core/pose_track.h"
#include "core/weather.h"
#include "store/saver.h"
#include "vehicle/vehicles.h"

#define RECORDS_VERSION 1

typedef struct Records Records;

// Laps are comparable only if all of these match.
typedef struct {
    uint64_t track; // its fingerprint
    int handling;   // a version
    VehicleKind vehicle;
    WeatherKind weather;
} LapClass;

typedef enum { SCORE_BUNNY_RUN, SCORE_COMBO } ScoreKind;

// Scores are comparable only if all of these match.
typedef struct {
    Land land;
    uint64_t seed;
    int generator, rules; // versions
    bool in_real_town;    // the seed is the hash of its file's content
    VehicleKind vehicle;
    ScoreKind kind;
    WeatherKind weather;
    char town[24]; // as an event's id begins, such as "0,0"; or empty for the whole world
} ScoreKey;

// With no saver, records are kept in memory only. Warnings for the player are pushed on `notices`,
// as strings that the queue owns.
Records *records_new(Saver *saver, GQueue *notices);
void records_free(Records *records);

// False, and nothing is set, if there is no record. Otherwise `ghost`, unless it is NULL, gets a
// copy for the caller to free, which is empty if the ghost is missing or damaged. The first call
// for a track reads the disk.
bool records_best_lap(Records *records, LapClass lap_class, double *seconds, PoseTrack *ghost);

// Keeps a lap if it is the best so far, and saves it in the background unless another running game
// has saved a better one. The ghost, timed from the start of the lap, is copied and may be NULL.
void records_offer_lap(Records *records, LapClass lap_class, const char *title, double seconds,
                       const PoseTrack *ghost);

// 0 if there is none. The first call for a key reads the disk.
int records_best_score(Records *records, ScoreKey key);

// Keeps a score if it is the best so far, and saves it as a lap is saved.
void records_offer_score(Records *records, ScoreKey key, int points);
