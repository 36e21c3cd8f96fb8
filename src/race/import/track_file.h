// Loads a track from the bytes of a file: the game's own XML, or an imported format.
#pragma once

#include "race/import/imported_line.h"

// The extensions that `track_import` accepts, the game's own first. NULL ends them.
extern const char *const TRACK_EXTENSIONS[];

bool track_is_file_name(const char *name);

// Whether it is a track's name, and in a format other than the game's own.
bool track_is_import_name(const char *name);

// The name's extension, in any case, picks the format. The track passes `track_check`, and has a
// title: the file's own, or else one made from its name. A failure leaves `track` untouched, and
// its message names the file.
//
// An imported circuit's size is multiplied by `scale`. Unless `summary` is
// NULL, an import sets it to one line for the player, which the caller frees: the length, and
// whatever was assumed or skipped.
bool track_import(Track *track, const char *name, GBytes *contents, double scale, char **summary,
                  GError **error);

// An import up to the fit: one closed lap of points. The name must have the extension of an
// imported format. The caller frees the lap even after a failure.
bool import_lap(ImportedLine *lap, Import *import, const char *name, GBytes *contents,
                GError **error);
