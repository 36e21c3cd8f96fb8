#include "race/survey_lap.h"

#include <assert.h>

#include "core/list.h"

static const struct {
    double reach; // metres by which two laps of one road may differ
    double lag;   // share of a lap that must lie between a point and the side that it retraces
    double merge; // metres of road over which to make up each metre by which a lap misses its start
    int most_ends; // that are tried, which bounds the work
} LAP = {.reach = 10, .lag = 0.8, .merge = 3, .most_ends = 8};

typedef struct {
    const SurveyPoint *points;
    double *distances; // a list: metres along the line to each point
} Line;

// Where the line comes nearest to its start, on one return to it.
typedef struct {
    ptrdiff_t side;  // from the point of this number to the next
    double distance; // metres along the line
    double miss;     // metres from the start
} Pass;

static Pass pass_on_side(const Line *line, ptrdiff_t side, Vec2 target)
{
    Vec2 from = line->points[side].position, to = line->points[side + 1].position;
    double t = segment_nearest(from, to, target);
    return (Pass){side, lerp(line->distances[side], line->distances[side + 1], t),
                  vec2_distance(vec2_lerp(from, to, t), target)};
}

// The first return from this side onwards. Its miss is infinite if there is none.
static Pass next_return(const Line *line, ptrdiff_t *side)
{
    Vec2 start = line->points[0].position;
    Pass best = {.miss = INFINITY};
    while (*side + 1 < arrlen(line->points)) {
        Pass pass = pass_on_side(line, (*side)++, start);
        if (pass.distance >= TRACK_MIN_LENGTH && pass.miss <= LAP.reach && pass.miss < best.miss)
            best = pass;
        if (isfinite(best.miss) && vec2_distance(line->points[*side].position, start) > LAP.reach)
            break;
    }
    return best;
}

// Whether the line goes on along its own beginning, for a whole lap or until it ends.
static bool retraces(const Line *line, Pass end)
{
    const double *distances = line->distances, lap = end.distance;
    ptrdiff_t side = 0;
    for (ptrdiff_t i = end.side + 1; i < arrlen(distances) && distances[i - 1] < 2 * lap; i++)
        while (pass_on_side(line, side, line->points[i].position).miss > LAP.reach)
            if (distances[i] - distances[++side] < LAP.lag * lap)
                return false;
    return arrlast(distances) - lap > end.miss;
}

static void cut_at(Survey *survey, Pass end)
{
    SurveyPoint first = survey->points[0];
    ptrdiff_t last = end.side;
    while (last > 2 &&
           vec2_distance(survey->points[last].position, first.position) < LAP.merge * end.miss)
        last--;
    survey->points[last + 1] = first;
    arrsetlen(survey->points, (size_t)last + 2);
}

void survey_keep_first_lap(Survey *survey)
{
    Line line = {survey->points};
    double distance = 0;
    list_each (point, survey->points) {
        distance += point > survey->points ? vec2_distance(point[-1].position, point->position) : 0;
        arrput(line.distances, distance);
    }
    assert(line.distances);
    ptrdiff_t side = 0;
    for (int tried = 0; tried < LAP.most_ends; tried++) {
        Pass end = next_return(&line, &side);
        if (isfinite(end.miss) && retraces(&line, end)) {
            cut_at(survey, end);
            break;
        }
    }
    arrfree(line.distances);
}
