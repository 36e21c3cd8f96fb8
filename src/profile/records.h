// The best lap of each track, and its ghost. A record belongs to one `track_fingerprint` and one
// version of the car's handling; those of other versions stay in the file untouched.
#pragma once

#include "core/pose_track.h"
#include "profile/profile.h"

#define RECORDS_VERSION 1
#define GHOST_INTERVAL 0.05 // seconds between the poses that a ghost needs

// The profile makes and frees its own. With no saver, records are kept in memory only.
Records *records_new(Saver *saver);
void records_free(Records *records);

// False, and nothing is set, if there is no record. Otherwise `ghost`, unless it is NULL, gets a
// copy for the caller to free, which is empty if the ghost is missing or damaged. The first call
// for a track reads the disk.
bool records_best_lap(Profile *profile, uint64_t track, int handling, double *seconds,
                      PoseTrack *ghost);

// Keeps a lap if it is the best so far, and saves it in the background unless another running game
// has saved a better one. The ghost, timed from the start of the lap, is copied and may be NULL.
void records_offer_lap(Profile *profile, uint64_t track, int handling, const char *title,
                       double seconds, const PoseTrack *ghost);
