#include "race/survey_pieces.h"

#include <assert.h>

#include "core/error.h"
#include "core/list.h"

#define JOINING_REACH 5.0 // metres between ends that still meet
#define SAME_END 0.01     // metres
#define SIDE_ROAD 0.5     // share of the circuit's length under which a line is, say, its pit lane

typedef struct {
    SurveyPoint **pieces;
    bool used[SURVEY_MAX_PIECES];
} Heap;

typedef struct {
    ptrdiff_t piece;
    bool backwards;
    double distance;
    bool forks; // another piece starts at the same place
} Joint;

static Joint nearest_end(const Heap *heap, Vec2 position)
{
    Joint best = {.distance = INFINITY};
    for (ptrdiff_t i = 0; i < arrlen(heap->pieces); i++) {
        if (heap->used[i])
            continue;
        double head = vec2_distance(position, heap->pieces[i][0].position);
        double tail = vec2_distance(position, arrlast(heap->pieces[i]).position);
        double distance = MIN(head, tail);
        if (fabs(distance - best.distance) < SAME_END)
            best.forks = true;
        else if (distance < best.distance)
            best = (Joint){i, tail < head, distance};
    }
    return best;
}

static void append(SurveyPoint **line, const SurveyPoint *piece, bool backwards)
{
    for (ptrdiff_t i = 0, count = arrlen(piece); i < count; i++)
        arrput(*line, piece[backwards ? count - 1 - i : i]);
}

static void turn_round(SurveyPoint **line)
{
    SurveyPoint *turned = NULL;
    append(&turned, *line, true);
    arrfree(*line);
    *line = turned;
}

// Adds pieces to the end of a line until it closes, or none is near.
static bool extend(Heap *heap, SurveyPoint **line, GError **error)
{
    for (;;) {
        assert(*line);
        Joint joint = nearest_end(heap, arrlast(*line).position);
        if (joint.distance > JOINING_REACH || survey_gap(*line) < joint.distance + SAME_END)
            return true;
        if (joint.forks)
            return error_set(error, ERROR_FAILURE,
                             "the line forks after %.0f m: leave out pit lanes and other layouts",
                             survey_open_length(*line));
        heap->used[joint.piece] = true;
        append(line, heap->pieces[joint.piece], joint.backwards);
    }
}

// Grows a line at both ends from one piece, whose direction it keeps.
static bool grow(Heap *heap, ptrdiff_t piece, SurveyPoint **line, GError **error)
{
    heap->used[piece] = true;
    append(line, heap->pieces[piece], false);
    if (!extend(heap, line, error))
        return false;
    turn_round(line);
    bool extended = extend(heap, line, error);
    turn_round(line);
    return extended;
}

bool survey_from_pieces(Survey *survey, SurveyPoint **pieces, GError **error)
{
    assert(arrlen(pieces) <= SURVEY_MAX_PIECES);
    Heap heap = {pieces};
    double longest = 0, second = 0;
    for (ptrdiff_t i = 0; i < arrlen(pieces); i++) {
        g_auto(Survey) line = {0};
        if (heap.used[i])
            continue;
        if (!grow(&heap, i, &line.points, error))
            return false;
        double length = survey_open_length(line.points);
        second = fmax(second, fmin(length, longest));
        if (length > longest) {
            longest = length;
            arrfree(survey->points);
            survey->points = g_steal_pointer(&line.points);
        }
    }
    if (second > 0 && survey_gap(survey->points) > JOINING_REACH)
        return error_set(error, ERROR_FAILURE,
                         "the lines do not join into a circuit: the longest ends %.0f m from its "
                         "start, with no other within %g m",
                         survey_gap(survey->points), JOINING_REACH);
    return second <= SIDE_ROAD * longest ||
           error_set(error, ERROR_FAILURE,
                     "there is more than one circuit, of %.0f m and %.0f m: keep one in the file",
                     longest, second);
}
