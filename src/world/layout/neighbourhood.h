// The character of the hundred metres or so round a point, judged by its mapped buildings.
#pragma once

#include "world/layout/site.h"

typedef struct {
    double density;      // the share of the land that is built on
    double typical_area; // square metres, of a building
    double storeys;      // the mean of those that are known, or 0 if too few are
    double urbanity;     // from 0 in a suburb or among terraces, to 1 in a town centre
    bool is_central;     // it is more of a centre than not
} Neighbourhood;

// Sums up the buildings so far, a cell at a time.
void neighbourhood_survey(Site *site);

// Needs the survey.
Neighbourhood neighbourhood_at(const Site *site, Vec2 point);
