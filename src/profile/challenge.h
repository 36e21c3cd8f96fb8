// A time for a friend to beat, with its ghost and all that is needed to set up the same race.
// docs/formats.md describes its file.
#pragma once

#include "core/pose_track.h"
#include "core/weather.h"
#include "profile/logbook.h"
#include "race/track/track.h"
#include "vehicle/vehicles.h"

#define CHALLENGE_VERSION 1
#define CHALLENGE_ENDING ".warren"
#define CHALLENGE_MAX_SECONDS 3600

// It owns all its parts. `(Challenge){0}` is empty, and safe to free.
typedef struct Challenge {
    char *title; // of the event or the track
    VehicleKind vehicle;
    WeatherKind weather;
    double seconds;
    PoseTrack ghost; // may be empty
    VenueKey venue;

    Track track; // on the circuits

    // In a world.
    char *event;    // its id
    uint64_t route; // its fingerprint

    // In a real town.
    char *town_name;
    char *town_file; // its name, with no folder
    bool keeps_left, adds_rows;
} Challenge;

void challenge_free(Challenge *challenge);

// `name` is the file's, for messages. A failure leaves the challenge as it was.
bool challenge_from_xml(Challenge *challenge, const char *name, GBytes *bytes, GError **error);

GBytes *challenge_to_xml(const Challenge *challenge);

// Whether a file is named as a challenge is, or starts as one does.
bool challenge_is_file(const char *path);

bool challenge_read(Challenge *challenge, const char *path, GError **error);

// Under a free name, among the player's documents. The caller frees `path`, even after a failure.
bool challenge_save(const Challenge *challenge, char **path, GError **error);
