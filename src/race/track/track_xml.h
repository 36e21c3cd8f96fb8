// The game's own track files. docs/formats.md describes them.
#pragma once

#include "core/xml/xml.h"
#include "race/track/track.h"

// Indexed by `Smoothing`, and ended by NULL.
extern const char *const SMOOTHING_NAMES[];

// `name` is the file's, for messages. A failure leaves the track as it was. A missing title is
// empty. A track that is too short or too long to race is read all the same: see `track_check`.
bool track_from_xml(Track *track, const char *name, GBytes *bytes, GError **error);

GBytes *track_to_xml(const Track *track);

// For a track within another file: the attributes and children of its element. The caller frees
// what is read, even after a failure.
Track track_from_element(XmlElement root);
void track_put_xml(XmlWriter *writer, const Track *track);
