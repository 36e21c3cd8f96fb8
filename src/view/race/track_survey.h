// The scenery of a race: its road, and what stands beside it.
#pragma once

#include "race/trackside/trackside.h"
#include "view/race/track_road.h"
#include "view/scenery/scenery.h"

typedef struct {
    TrackRoad road;
    Trackside *trackside;
    char *title;
    uint64_t seed;
    Aabb *pieces; // a list of the bounds of the road's
} TrackSurvey;

// Borrows the road's course and grid, and the trackside. The title's letters are added to the
// scenery's font, so no sign may have been meshed yet.
TrackSurvey track_survey_new(Scenery *scenery, TrackRoad road, Trackside *trackside,
                             const char *title, uint64_t seed);
void track_survey_free(TrackSurvey *survey);

// Call once a frame, with its viewpoint set.
void track_survey(const TrackSurvey *survey, Scenery *scenery, const Frame *frame);
