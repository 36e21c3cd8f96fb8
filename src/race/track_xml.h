// The game's own track files. docs/formats.md describes them.
#pragma once

#include "race/track.h"

// `name` is the file's, for messages and as the title of a track that has none. On failure the
// track is left as it was. Whatever the editor can save is read, raceable or not: track_check says
// which.
bool track_from_xml(Track *track, const char *name, GBytes *bytes, GError **error);

GBytes *track_to_xml(const Track *track);
