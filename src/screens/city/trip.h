// Going to a world: which one, and what happens on arriving. Loading it may be left to a thread.
#pragma once

#include "profile/challenge.h"
#include "screens/shell/shell.h"

// With only `world` set, it leads to that world's start. It owns all its parts.
typedef struct {
    WorldDef world;
    bool autopilot;

    // Back to where a drive ended.
    Venue venue; // without its results; its visit's time is 0 in any other trip
    char *event; // the id of one to start there, or NULL

    // To a friend's challenge.
    Challenge challenge;
    char *challenge_path;  // NULL in any other trip
    GPtrArray *town_paths; // of the files that may hold its real town, the likeliest first
} Trip;

// `event` may be NULL.
Trip trip_to_venue(Shell *shell, const Venue *venue, const char *event);

// Takes over a challenge in a world, which was read from `path`.
Trip trip_to_challenge(const Shell *shell, Challenge challenge, const char *path);

void trip_free(Trip *trip);

// The file that an error is about. NULL on a trip that cannot fail.
const char *trip_file(const Trip *trip);

// NULL on failure. Any thread may call it.
World *trip_load(Trip *trip, GError **error);

// Takes over the world, and returns its level for the caller to push. NULL if the challenge cannot
// be raced there.
Screen *trip_arrive(const Trip *trip, World *world, Shell *shell, GError **error);
