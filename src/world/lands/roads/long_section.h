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
    bool is_astray; // on the long bridge's road, but out of line with it
} Station;

typedef struct {
    Road *road;
    const GradeSpec *grades;
    GradeLimits limits; // that it has room for and needs, once its heights are known
    double length;      // metres
    double plateaus[2]; // metres that are level, at its start and its end
    double heights[2];  // of those
    Station *stations;  // a list, evenly spaced from end to end
} LongSection;

// Its plateaus, heights and limits are left for the caller to set.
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

// Its limits, so far from the usual (0) to the utmost (1). The grade leaves room for the curves.
GradeLimits long_section_limits(const LongSection *section, double strain);

// The most metres by which it can climb from a junction, so far along it.
double long_section_max_rise(const LongSection *section, GradeLimits limits, int end,
                             double distance);

// Sets the gentlest limits within which it joins its ends and stays near the ground.
void long_section_choose_limits(LongSection *section);
