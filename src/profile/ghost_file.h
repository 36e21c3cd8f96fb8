// A best lap's ghost, as a text file of its own. The lap's time is part of the file's name, so a
// record can never be paired with another lap's ghost.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "core/pose_track.h"
#include "core/weather.h"
#include "vehicle/vehicles.h"

#define GHOST_VERSION 2 // which adds heights; a ghost that has none is saved as version 1

typedef struct {
    uint64_t track;
    int handling;
    double seconds;
    VehicleKind vehicle;
    WeatherKind weather;
} LapKey;

// Leaves `ghost` as it was on failure. A missing file gives no ghost and no notice.
// These two return a notice for the player, which the caller frees, or NULL.
char *ghost_file_read(LapKey key, PoseTrack *ghost);
char *ghost_file_write(LapKey key, const PoseTrack *ghost);

// Removes the ghosts of slower laps with the same key.
void ghost_file_remove_slower(LapKey key);
