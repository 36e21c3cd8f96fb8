// A track from the bytes of any file that the game opens.
#pragma once

#include "race/track.h"

// Those that `track_read` takes, the game's own first. NULL ends them.
extern const char *const TRACK_ENDINGS[];

bool track_is_file_name(const char *name);

// The ending of the name, in any case, picks the format. The track passes `track_check`, and has a
// title: the file's own, or else one made from its name. A failure leaves `track` untouched, and
// its message names the file.
bool track_read(Track *track, const char *name, GBytes *contents, GError **error);
