// A road and the ground under it, seen from the side.
#pragma once

#include "world/lands/roads/roads.h"

// Heights are in metres.
typedef struct {
    double ground;
    double target; // where the road would be, if it could be as steep as it liked
    double floor;  // the lowest that it may be
    bool is_wet;
    bool is_strait;
} Station;

typedef struct {
    Road *road;
    const GradeSpec *grades;
    double length;      // metres
    double plateaus[2]; // metres that are level, at its start and its end
    double heights[2];  // of those
    Station *stations;  // a list, evenly spaced from end to end
} LongSection;

// Its plateaus and heights are left for the caller to set.
LongSection long_section_survey(const RoadSpec *spec, const LandRegion *region, Road *road);

// Metres from the road's start.
static inline double station_distance(const LongSection *section, ptrdiff_t index)
{
    return section->length * (double)index / (double)(arrlen(section->stations) - 1);
}

// Metres between its plateaus, or 0.
static inline double long_section_run(const LongSection *section)
{
    return fmax(section->length - section->plateaus[0] - section->plateaus[1], 0);
}

// The steepest that it can be, with room for its vertical curves.
double long_section_max_grade(const LongSection *section);

// The most metres by which it can climb from a junction, so far along it.
double long_section_max_rise(const LongSection *section, int end, double distance);
