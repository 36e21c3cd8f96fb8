// The player's progress: the worlds that they have driven in, where each drive ended, and their
// medals and bests. It is saved as records are, and no medal is ever lost.
#pragma once

#include <stdbool.h>

#include "core/geometry.h"
#include "core/seed.h"
#include "racing/medals.h"
#include "store/saver.h"

#define LOGBOOK_VERSION 1

typedef enum { VENUE_SEED, VENUE_REAL_TOWN, VENUE_CIRCUITS } VenueKind;

// A world, or all the circuits together.
typedef struct {
    VenueKind kind;
    Seed seed; // a real town's number is the hash of its content; the circuits have none
} VenueKey;

typedef enum {
    MEASURE_SECONDS, // the only one of which less is better
    MEASURE_POINTS,
    MEASURE_METRES,
    MEASURE_SPEED, // m/s
    MEASURE_FOUND, // 1
    MEASURE_COUNT,
} Measure;

typedef struct {
    const char *id; // an event's, or a track's fingerprint; in lower case, with no spaces
    const char *name;
    Measure measure;
    double best;
    Medal medal;
    uint64_t route; // the fingerprint of a timed event's, or 0
} LogResult;

// The latest drive at a venue.
typedef struct {
    const char *title;
    int64_t time; // seconds since 1970, or 0 if there has been none
    Pose pose;
    double height;    // metres, which tells a bridge from the road beneath
    const char *path; // of a real town's file; otherwise NULL
    bool keeps_left;  // in a real town
} Visit;

// Its strings are interned, so copies of its parts stay valid.
typedef struct {
    VenueKey key;
    Visit visit;
    LogResult *results; // a list
} Venue;

// A gold medal comes with the silver and the bronze. A find is one medal.
typedef struct {
    int medals[MEDAL_COUNT];
    int finds, total;
} MedalTally;

typedef struct Logbook Logbook;

// With no saver, it is kept in memory only. Warnings for the player are pushed on `notices`, as
// strings that the queue owns.
Logbook *logbook_new(Saver *saver, GQueue *notices);
void logbook_free(Logbook *logbook);

// A new list, of the latest visited first. The venues last as long as the logbook.
const Venue **logbook_venues(const Logbook *logbook);

// Each is NULL if there is none. A result lasts until the next is offered.
const Venue *logbook_find(const Logbook *logbook, VenueKey key);
const LogResult *logbook_result(const Logbook *logbook, VenueKey key, const char *id);

// Keeps the better figure and the better medal. A figure from another route replaces the old one.
// Returns whether the figure is the best so far.
bool logbook_offer_result(Logbook *logbook, VenueKey key, LogResult result);

// Replaces the venue's visit. Of two running games', the file keeps the later.
void logbook_note_visit(Logbook *logbook, VenueKey key, Visit visit);

MedalTally venue_tally(const Venue *venue);

// Of every venue, with at most so many from tracks, since any edit makes a new one.
#define LOGBOOK_TRACK_MEDALS 18
int logbook_medals(const Logbook *logbook);
bool logbook_has_results(const Logbook *logbook);

// Vehicles and paints that the player may use whatever their medals, by name.
void logbook_grant(Logbook *logbook, const char *name);
bool logbook_has_grant(const Logbook *logbook, const char *name);

// "world 1841", "town 3f9c0a51d2e47b86" or "circuits". The caller frees it.
char *venue_name(VenueKey key);
