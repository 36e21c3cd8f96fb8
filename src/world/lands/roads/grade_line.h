// A road's vertical alignment: even grades, joined by parabolic curves.
#pragma once

#include "world/lands/roads/long_section.h"

typedef struct {
    double along, height; // metres
    bool is_brow;         // a corner that must stay sharp
} GradePoint;

// Returns a list from one end of the road to the other, between whose points it is straight. The
// first piece and the last are level.
GradePoint *grade_line_new(const RoadSpec *spec, const LongSection *section, Random *random);

double grade_line_height(const GradePoint *line, double along);
