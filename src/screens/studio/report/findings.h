// A report's figures, in sentences and tables. Each that draws returns its height in points.
#pragma once

#include "draw/print/page.h"
#include "screens/studio/report/case_file.h"

// What happened, in a sentence or two. The caller frees it.
char *findings_summary(const CaseFile *file);

// The first `count` parties, and a line about any others.
double findings_draw_parties(Page *page, Vec2 corner, double width, const CaseFile *file,
                             int count);
double findings_parties_height(const CaseFile *file, int count);

// The two versions, one above the other. The scene must have a what-if.
double findings_draw_what_if(Page *page, Vec2 corner, double width, const CaseFile *file);
double findings_what_if_height(const CaseFile *file);
