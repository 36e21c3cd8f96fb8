// Where a road is on a bridge, and not on fill.
#pragma once

#include "world/lands/roads/grade_line.h"

typedef struct {
    double from, to; // metres along the road
    BridgeStyle style;
} BridgeExtent;

// Returns a list, in order. They keep off the plateaus.
BridgeExtent *spans_find(const RoadSpec *spec, const LongSection *section, const GradePoint *line,
                         Random *random);
