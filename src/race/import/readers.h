// The readers that turn other programs' files into lines. docs/formats.md says what each accepts.
#pragma once

#include "race/import/imported_line.h"

// Adds one line or more to the import, and may modify the text. A message names the cause, but no
// file; `line` is set if one line of the text is at fault.
typedef bool ImportReader(Import *import, char *text, int *line, GError **error);

// A table of points on the centre line, or on the edges.
ImportReader import_csv;

// The lines and polygons of a map.
ImportReader import_geojson;

// The tracks, routes, lines and polygons of a GPX or KML file.
ImportReader import_gps;
