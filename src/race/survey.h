// A real circuit's centre line as its file gives it, before it is fitted with a track.
#pragma once

#include "race/track.h"

typedef struct {
    Vec2 position;
    double width; // metres, from edge to edge
    double shift; // metres to the right of the position that the middle of the road lies
} SurveyPoint;

// `(Survey){0}` is empty, and safe to free.
typedef struct {
    char *title;         // NULL if the file gives none
    SurveyPoint *points; // a list; the last leads back to the first
} Survey;

void survey_free(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_free)

// Metres from the first point to the last, without the side that closes the loop.
double survey_open_length(const SurveyPoint *points);

// Metres from the last point back to the first.
double survey_gap(const SurveyPoint *points);

Aabb survey_bounds(const SurveyPoint *points);

// These name the cause, but no file. A reader checks as it goes, so that it can name the place.
bool survey_check_width(double width, GError **error);
bool survey_check_count(ptrdiff_t count, GError **error);

// Drops repeated points and laps, and checks that the rest make a circuit within the limits.
bool survey_close(Survey *survey, GError **error);
