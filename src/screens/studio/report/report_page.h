// The one-page report of a scene.
#pragma once

#include "accident/streets/street_layout.h"
#include "draw/print/page.h"
#include "screens/studio/report/case_file.h"

typedef enum { PAPER_A4, PAPER_LETTER, PAPER_COUNT } Paper;

// In points.
Vec2 paper_size(Paper paper);

// Fails if the statement cannot be shown whole.
bool report_page_draw(Page *page, Paper paper, const CaseFile *file, const StreetLayout *layout,
                      GError **error);
