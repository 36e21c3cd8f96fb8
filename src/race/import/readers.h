// The readers that turn other programs' files into points. docs/formats.md says what each accepts.
#pragma once

#include "race/import/imported_line.h"

// May modify the text, which is UTF-8. A message starts with the file's name, and the line number
// if one line is at fault. The caller frees `imported` even after a failure.
typedef bool ImportReader(ImportedLine *imported, const char *name, char *text, GError **error);

// A table of points on the centre line.
ImportReader import_csv;

// The lines and polygons of a map.
ImportReader import_geojson;
