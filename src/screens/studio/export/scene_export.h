// Writes a scene as a report or as OpenSCENARIO. It needs no display.
#pragma once

#include "screens/studio/report/report_page.h"

typedef enum { EXPORT_PDF, EXPORT_SVG, EXPORT_OPENSCENARIO, EXPORT_FORMAT_COUNT } ExportFormat;

// Each is one ending and then NULL, as a file dialog takes them.
extern const char *const EXPORT_ENDINGS[EXPORT_FORMAT_COUNT][2];

// By its ending. EXPORT_FORMAT_COUNT if it has none of them.
ExportFormat export_format_of(const char *path);

// The path must have one of those endings. A failure leaves any older file as it was.
bool scene_export(const char *path, Paper paper, const CaseFile *file, const StreetLayout *layout,
                  GError **error);
