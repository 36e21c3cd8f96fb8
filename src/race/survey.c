#include "race/survey.h"

#include <assert.h>

#include "core/error.h"
#include "core/list.h"
#include "race/survey_lap.h"

#define SAME_PLACE 1e-3 // metres
#define LEAST_SPAN 10.0 // metres across: a car needs about this much to turn round

// A file need not repeat its first point, so a gap is taken for a side if it looks like one.
static const struct {
    double always;     // metres
    double of_longest; // times the longest other side
    double of_length;  // share of the rest of the line
} CLOSING = {.always = 30, .of_longest = 2, .of_length = 0.8};

void survey_free(Survey *survey)
{
    g_clear_pointer(&survey->title, g_free);
    arrfree(survey->points);
}

double survey_open_length(const SurveyPoint *points)
{
    double length = 0;
    for (ptrdiff_t i = 1; i < arrlen(points); i++)
        length += vec2_distance(points[i - 1].position, points[i].position);
    return length;
}

double survey_gap(const SurveyPoint *points)
{
    assert(points);
    return vec2_distance(arrlast(points).position, points[0].position);
}

Aabb survey_bounds(const SurveyPoint *points)
{
    Aabb bounds = aabb_around(points[0].position, 0);
    list_each (point, points) {
        bounds.min = aabb_spanning(bounds.min, point->position).min;
        bounds.max = aabb_spanning(bounds.max, point->position).max;
    }
    return bounds;
}

bool survey_check_width(double width, GError **error)
{
    if (width < TRACK_MIN_WIDTH)
        return error_set(error, ERROR_FAILURE,
                         "a road %g m wide is too narrow for the car, which needs %g m", width,
                         TRACK_MIN_WIDTH);
    return width <= TRACK_MAX_WIDTH ||
           error_set(error, ERROR_FAILURE, "a road %g m wide is past the limit of %g m", width,
                     TRACK_MAX_WIDTH);
}

static bool too_many_points(GError **error)
{
    return error_set(error, ERROR_FAILURE, "the circuit is past the limit of 100,000 points");
}

bool survey_check_count(ptrdiff_t count, GError **error)
{
    // The last may yet prove to repeat the first.
    return count <= TRACK_MAX_POINTS + 1 || too_many_points(error);
}

static void drop_repeats(Survey *survey)
{
    SurveyPoint *kept = NULL;
    list_each (point, survey->points)
        if (!kept || vec2_distance(point->position, arrlast(kept).position) > SAME_PLACE)
            arrput(kept, *point);
    arrfree(survey->points);
    survey->points = kept;
}

static bool check_ends_meet(const SurveyPoint *points, GError **error)
{
    double longest = 0, gap = survey_gap(points);
    for (ptrdiff_t i = 1; i < arrlen(points); i++)
        longest = fmax(longest, vec2_distance(points[i - 1].position, points[i].position));
    if (gap <= fmax(CLOSING.always, CLOSING.of_longest * longest) &&
        gap <= CLOSING.of_length * survey_open_length(points))
        return true;
    return error_set(error, ERROR_FAILURE,
                     "the line is not a circuit, as it ends %.0f m from its start: to close it "
                     "with a straight, repeat the first point at the end",
                     gap);
}

// Across the line from the first point to the one furthest from it.
static double breadth(const SurveyPoint *points)
{
    Vec2 first = points[0].position, furthest = first;
    list_each (point, points)
        if (vec2_distance(first, point->position) > vec2_distance(first, furthest))
            furthest = point->position;
    Vec2 along = vec2_unit(vec2_sub(furthest, first));
    double left = 0, right = 0;
    list_each (point, points) {
        double offset = vec2_cross(along, vec2_sub(point->position, first));
        left = fmin(left, offset);
        right = fmax(right, offset);
    }
    return right - left;
}

static bool check_count_and_span(const SurveyPoint *points, GError **error)
{
    if (arrlen(points) < 3)
        return error_set(error, ERROR_FAILURE,
                         "too few points: a circuit needs at least 3, and this has %td",
                         arrlen(points));
    double span = vec2_length(aabb_size(survey_bounds(points)));
    return span >= LEAST_SPAN ||
           error_set(error, ERROR_FAILURE,
                     "the circuit is only %.2g m across: give x and y in metres, or degrees as "
                     "longitude and latitude",
                     span);
}

bool survey_close(Survey *survey, GError **error)
{
    if (!check_count_and_span(survey->points, error))
        return false;
    drop_repeats(survey);
    survey_keep_first_lap(survey);
    double length = survey_open_length(survey->points) + survey_gap(survey->points);
    if (length > TRACK_MAX_LENGTH)
        return error_set(error, ERROR_FAILURE,
                         "the circuit is %.1f km long, past the limit of %g km", length / 1000,
                         TRACK_MAX_LENGTH / 1000);
    if (breadth(survey->points) < LEAST_SPAN)
        return error_set(error, ERROR_FAILURE,
                         "the points lie along one line, with no room for the car to turn round");
    if (!check_ends_meet(survey->points, error))
        return false;
    if (survey_gap(survey->points) <= SAME_PLACE)
        (void)arrpop(survey->points);
    return arrlen(survey->points) <= TRACK_MAX_POINTS || too_many_points(error);
}
