#include "race/import/lap_finder.h"

#include <assert.h>

#include "core/error.h"
#include "core/list.h"

// ---- Joining pieces

#define JOINING_REACH 5.0 // metres between ends that still meet
#define SAME_END 0.01     // metres
#define SIDE_ROAD 0.5 // a line shorter than this share of the circuit is a side road or pit lane

typedef struct {
    ImportedPoint **pieces;
    bool used[LAP_MAX_PIECES];
} PieceSet;

typedef struct {
    ptrdiff_t piece;
    bool backwards;
    double distance;
    bool forks; // another piece starts at the same place
} PieceEnd;

static PieceEnd nearest_end(const PieceSet *set, Vec2 position)
{
    PieceEnd best = {.distance = INFINITY};
    for (ptrdiff_t i = 0; i < arrlen(set->pieces); i++) {
        if (set->used[i])
            continue;
        double head = vec2_distance(position, set->pieces[i][0].position);
        double tail = vec2_distance(position, arrlast(set->pieces[i]).position);
        double distance = MIN(head, tail);
        if (fabs(distance - best.distance) < SAME_END)
            best.forks = true;
        else if (distance < best.distance)
            best = (PieceEnd){.piece = i, .backwards = tail < head, .distance = distance};
    }
    return best;
}

static void append(ImportedPoint **line, const ImportedPoint *piece, bool backwards)
{
    for (ptrdiff_t i = 0, count = arrlen(piece); i < count; i++)
        arrput(*line, piece[backwards ? count - 1 - i : i]);
}

static void reverse(ImportedPoint **line)
{
    ImportedPoint *reversed = NULL;
    append(&reversed, *line, true);
    arrfree(*line);
    *line = reversed;
}

// Adds pieces to the end of a line until it closes, or none is near.
static bool extend(PieceSet *set, ImportedPoint **line, GError **error)
{
    for (;;) {
        assert(*line);
        PieceEnd end = nearest_end(set, arrlast(*line).position);
        if (end.distance > JOINING_REACH || imported_closing_gap(*line) < end.distance + SAME_END)
            return true;
        if (end.forks)
            return error_set(error, ERROR_FAILURE,
                             "the line forks after %.0f m: leave out pit lanes and other layouts",
                             imported_open_length(*line));
        set->used[end.piece] = true;
        append(line, set->pieces[end.piece], end.backwards);
    }
}

// Grows a line at both ends from one piece, whose direction it keeps.
static bool grow_from_piece(PieceSet *set, ptrdiff_t piece, ImportedPoint **line, GError **error)
{
    set->used[piece] = true;
    append(line, set->pieces[piece], false);
    if (!extend(set, line, error))
        return false;
    reverse(line);
    bool extended = extend(set, line, error);
    reverse(line);
    return extended;
}

bool lap_join_pieces(ImportedLine *imported, ImportedPoint **pieces, GError **error)
{
    assert(arrlen(pieces) <= LAP_MAX_PIECES);
    PieceSet set = {.pieces = pieces};
    double longest = 0, second = 0;
    for (ptrdiff_t i = 0; i < arrlen(pieces); i++) {
        g_auto(ImportedLine) line = {0};
        if (set.used[i])
            continue;
        if (!grow_from_piece(&set, i, &line.points, error))
            return false;
        double length = imported_open_length(line.points);
        second = fmax(second, fmin(length, longest));
        if (length > longest) {
            longest = length;
            arrfree(imported->points);
            imported->points = g_steal_pointer(&line.points);
        }
    }
    if (second > 0 && imported_closing_gap(imported->points) > JOINING_REACH)
        return error_set(error, ERROR_FAILURE,
                         "the lines do not join into a circuit: the longest ends %.0f m from its "
                         "start, with no other within %g m",
                         imported_closing_gap(imported->points), JOINING_REACH);
    return second <= SIDE_ROAD * longest ||
           error_set(error, ERROR_FAILURE,
                     "there is more than one circuit, of %.0f m and %.0f m: keep one in the file",
                     longest, second);
}

// ---- Cutting a log to its first lap

static const struct {
    double reach; // metres by which two laps of one road may differ
    double lag;   // share of a lap that must lie between a point and the segment that it retraces
    double merge; // metres of road over which to make up each metre by which a lap misses its start
    int max_ends; // candidate ends of the lap that are tried, which bounds the work
} LAP = {.reach = 10, .lag = 0.8, .merge = 3, .max_ends = 8};

typedef struct {
    const ImportedPoint *points;
    double *distances; // a list: metres along the line to each point
} MeasuredLine;

// Where the line comes nearest to its start, on one return to it.
typedef struct {
    ptrdiff_t segment; // the segment from the point with this index to the next
    double distance;   // metres along the line
    double miss;       // metres from the start
} Approach;

static Approach approach_on_segment(const MeasuredLine *line, ptrdiff_t segment, Vec2 target)
{
    Vec2 from = line->points[segment].position, to = line->points[segment + 1].position;
    double t = segment_nearest(from, to, target);
    return (Approach){.segment = segment,
                      .distance = lerp(line->distances[segment], line->distances[segment + 1], t),
                      .miss = vec2_distance(vec2_lerp(from, to, t), target)};
}

// The first return from this side onwards. Its miss is infinite if there is none.
static Approach next_return(const MeasuredLine *line, ptrdiff_t *segment)
{
    Vec2 start = line->points[0].position;
    Approach best = {.miss = INFINITY};
    while (*segment + 1 < arrlen(line->points)) {
        Approach nearest = approach_on_segment(line, (*segment)++, start);
        if (nearest.distance >= TRACK_MIN_LENGTH && nearest.miss <= LAP.reach &&
            nearest.miss < best.miss)
            best = nearest;
        if (isfinite(best.miss) &&
            vec2_distance(line->points[*segment].position, start) > LAP.reach)
            break;
    }
    return best;
}

// Whether the line goes on along its own beginning, for a whole lap or until it ends.
static bool retraces(const MeasuredLine *line, Approach end)
{
    const double *distances = line->distances, lap = end.distance;
    ptrdiff_t segment = 0;
    for (ptrdiff_t i = end.segment + 1; i < arrlen(distances) && distances[i - 1] < 2 * lap; i++)
        while (approach_on_segment(line, segment, line->points[i].position).miss > LAP.reach)
            if (distances[i] - distances[++segment] < LAP.lag * lap)
                return false;
    return arrlast(distances) - lap > end.miss;
}

static void cut_at(ImportedLine *imported, Approach end)
{
    ImportedPoint first = imported->points[0];
    ptrdiff_t last = end.segment;
    while (last > 2 &&
           vec2_distance(imported->points[last].position, first.position) < LAP.merge * end.miss)
        last--;
    imported->points[last + 1] = first;
    arrsetlen(imported->points, (size_t)last + 2);
}

// If the line returns to its start and then retraces itself, keeps only the first lap, with the
// first point repeated at its end. Any other line is left as it is.
static void keep_first_lap(ImportedLine *imported)
{
    MeasuredLine line = {.points = imported->points};
    double distance = 0;
    list_each (point, imported->points) {
        distance +=
            point > imported->points ? vec2_distance(point[-1].position, point->position) : 0;
        arrput(line.distances, distance);
    }
    assert(line.distances);
    ptrdiff_t segment = 0;
    for (int tried = 0; tried < LAP.max_ends; tried++) {
        Approach end = next_return(&line, &segment);
        if (isfinite(end.miss) && retraces(&line, end)) {
            cut_at(imported, end);
            break;
        }
    }
    arrfree(line.distances);
}

// ---- Closing the lap

#define SAME_PLACE 1e-3 // metres
#define MIN_SPAN 10.0   // metres across: a car needs about this much to turn round

// A file need not repeat its first point, so a gap of up to these sizes counts as the last side.
static const struct {
    double always;     // metres
    double of_longest; // times the longest other side
    double of_length;  // share of the rest of the line
} CLOSING = {.always = 30, .of_longest = 2, .of_length = 0.8};

static void drop_repeats(ImportedLine *imported)
{
    ImportedPoint *kept = NULL;
    list_each (point, imported->points)
        if (!kept || vec2_distance(point->position, arrlast(kept).position) > SAME_PLACE)
            arrput(kept, *point);
    arrfree(imported->points);
    imported->points = kept;
}

static bool check_ends_meet(const ImportedPoint *points, GError **error)
{
    double longest = 0, gap = imported_closing_gap(points);
    for (ptrdiff_t i = 1; i < arrlen(points); i++)
        longest = fmax(longest, vec2_distance(points[i - 1].position, points[i].position));
    if (gap <= fmax(CLOSING.always, CLOSING.of_longest * longest) &&
        gap <= CLOSING.of_length * imported_open_length(points))
        return true;
    return error_set(error, ERROR_FAILURE,
                     "the line is not a circuit, as it ends %.0f m from its start: to close it "
                     "with a straight, repeat the first point at the end",
                     gap);
}

// The extent at right angles to the line from the first point to the one furthest from it.
static double breadth(const ImportedPoint *points)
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

static bool check_count_and_span(const ImportedPoint *points, GError **error)
{
    if (arrlen(points) < 3)
        return error_set(error, ERROR_FAILURE,
                         "too few points: a circuit needs at least 3, and this has %td",
                         arrlen(points));
    double span = vec2_length(aabb_size(imported_bounds(points)));
    return span >= MIN_SPAN ||
           error_set(error, ERROR_FAILURE,
                     "the circuit is only %.2g m across: give x and y in metres, or degrees as "
                     "longitude and latitude",
                     span);
}

bool lap_find(ImportedLine *imported, GError **error)
{
    if (!check_count_and_span(imported->points, error))
        return false;
    drop_repeats(imported);
    keep_first_lap(imported);
    double length = imported_loop_length(imported->points);
    if (length > TRACK_MAX_LENGTH)
        return error_set(error, ERROR_FAILURE,
                         "the circuit is %.1f km long, past the limit of %g km", length / 1000,
                         TRACK_MAX_LENGTH / 1000);
    if (breadth(imported->points) < MIN_SPAN)
        return error_set(error, ERROR_FAILURE,
                         "the points lie along one line, with no room for the car to turn round");
    if (!check_ends_meet(imported->points, error))
        return false;
    if (imported_closing_gap(imported->points) <= SAME_PLACE)
        (void)arrpop(imported->points);
    return import_check_count(arrlen(imported->points), error);
}
