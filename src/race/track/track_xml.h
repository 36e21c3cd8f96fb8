// The game's own track files. docs/formats.md describes them.
#pragma once

#include "race/track/track.h"

// Indexed by `Smoothing`, and ended by NULL.
extern const char *const SMOOTHING_NAMES[];

// `name` is the file's, for messages. A failure leaves the track as it was. A missing title is
// empty. A track that is too short or too long to race is read all the same: see `track_check`.
bool track_from_xml(Track *track, const char *name, GBytes *bytes, GError **error);

GBytes *track_to_xml(const Track *track);
