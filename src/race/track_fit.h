// From the many points of a survey to a track with few enough vertices to edit by hand.
#pragma once

#include "race/survey.h"

// Takes a survey that has passed `survey_close`. The track is a B-spline round the origin, with the
// survey's length, widths, start and direction. It has no title yet.
Track track_fit(const Survey *survey);
