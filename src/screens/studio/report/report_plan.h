// A report's plan, with its scale, north arrow and key.
#pragma once

#include "accident/streets/street_layout.h"
#include "draw/print/page.h"
#include "screens/studio/report/case_file.h"

void report_plan_draw(Page *page, Aabb area, const CaseFile *file, const StreetLayout *layout);
