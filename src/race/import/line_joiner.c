#include "race/import/line_joiner.h"

#include <assert.h>

#include "core/error.h"
#include "core/list.h"

// ---- Pieces that lead one way

#define SAME_END 0.01  // metres
#define SIDE_ROAD 0.5  // a line shorter than this share of the circuit is a side road or pit lane
#define ALONGSIDE 30.0 // metres from the circuit within which a pit lane runs

typedef struct {
    ImportedPoint **pieces;
    double reach;
    bool used[IMPORT_MAX_LINES];
    int used_count;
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
        if (end.distance > set->reach || imported_closing_gap(*line) < end.distance + SAME_END)
            return true;
        if (end.forks)
            return error_set(error, ERROR_FAILURE,
                             "the line forks after %.0f m: leave out pit lanes and other layouts",
                             imported_open_length(*line));
        set->used[end.piece] = true;
        set->used_count++;
        append(line, set->pieces[end.piece], end.backwards);
    }
}

// Grows a line at both ends from one piece, whose direction it keeps.
static bool grow_from_piece(PieceSet *set, ptrdiff_t piece, ImportedPoint **line, GError **error)
{
    set->used[piece] = true;
    set->used_count = 1;
    append(line, set->pieces[piece], false);
    if (!extend(set, line, error))
        return false;
    reverse(line);
    bool extended = extend(set, line, error);
    reverse(line);
    return extended;
}

JoinedLine *lines_chain(ImportedPoint **pieces, double reach, GError **error)
{
    assert(arrlen(pieces) <= IMPORT_MAX_LINES);
    PieceSet set = {.pieces = pieces, .reach = reach};
    JoinedLine *lines = NULL;
    for (ptrdiff_t i = 0; i < arrlen(pieces); i++) {
        if (set.used[i])
            continue;
        arrput(lines, ((JoinedLine){.ways = 1}));
        if (!grow_from_piece(&set, i, &arrlast(lines).points, error)) {
            lines_free(lines);
            return NULL;
        }
        arrlast(lines).pieces = set.used_count;
    }
    return lines;
}

void lines_free(JoinedLine *lines)
{
    list_each (line, lines)
        arrfree(line->points);
    arrfree(lines);
}

// ---- Pieces that fork

static const struct {
    int most_pieces, most_tries, most_compared; // which bound the work
    double pit_lane;       // share of a lap by which a way through the pits may differ
    double tight_pit_lane; // the same, for one that is seen to run alongside
    double u_turn;         // the cosine of a turn that nobody takes at a fork
} FORKS = {.most_pieces = 300,
           .most_tries = 100000,
           .most_compared = 20,
           .pit_lane = 0.05,
           .tight_pit_lane = 0.15,
           .u_turn = -0.5};

typedef struct {
    int piece;
    bool backwards;
} Leg;

typedef struct {
    Leg *legs;              // a list
    double length, turning; // metres, and radians either way
} Way;

typedef struct {
    ImportedPoint **pieces;
    Way *measures; // a list: of each piece alone
    bool used[IMPORT_MAX_LINES];
    Leg *legs; // a list: the way so far
    Way *ways; // a list of those that close
    int tries;
} WaySearch;

// A negative index counts from the end.
static Vec2 leg_point(const WaySearch *search, Leg leg, int index)
{
    const ImportedPoint *points = search->pieces[leg.piece];
    return points[loop_index(leg.backwards ? -1 - index : index, arrlen(points))].position;
}

static double turn_between(Vec2 in, Vec2 out)
{
    return fabs(angle_between(vec2_heading(in), vec2_heading(out)));
}

static double joint_turn(const WaySearch *search, Leg from, Leg to)
{
    return turn_between(vec2_sub(leg_point(search, from, -1), leg_point(search, from, -2)),
                        vec2_sub(leg_point(search, to, 1), leg_point(search, to, 0)));
}

static void keep_way(WaySearch *search)
{
    Way way = {0};
    Leg before = arrlast(search->legs);
    list_each (leg, search->legs) {
        way.length += search->measures[leg->piece].length;
        way.turning += search->measures[leg->piece].turning + joint_turn(search, before, *leg);
        arrput(way.legs, *leg);
        before = *leg;
    }
    arrput(search->ways, way);
}

// Only later pieces than the first are tried, so that each way is found once.
static void follow(WaySearch *search, Leg leg)
{
    arrput(search->legs, leg);
    search->used[leg.piece] = true;
    Leg first = search->legs[0], *onwards = NULL;
    double nearest = JOINING_REACH;
    for (int i = 2 * first.piece; i < 2 * arrlen(search->pieces); i++) {
        Leg next = {.piece = i / 2, .backwards = i % 2};
        double gap = vec2_distance(leg_point(search, leg, -1), leg_point(search, next, 0));
        if (gap > nearest + SAME_END || (search->used[next.piece] && i != 2 * first.piece))
            continue;
        if (gap < nearest - SAME_END)
            list_clear(onwards);
        nearest = fmin(nearest, gap);
        arrput(onwards, next);
    }
    list_each (next, onwards) {
        if (++search->tries > FORKS.most_tries ||
            (arrlen(onwards) > 1 && cos(joint_turn(search, leg, *next)) < FORKS.u_turn))
            continue;
        if (next->piece == first.piece)
            keep_way(search);
        else
            follow(search, *next);
    }
    arrfree(onwards);
    search->used[arrpop(search->legs).piece] = false;
}

static Way measure(const ImportedPoint *points)
{
    Way way = {.length = imported_open_length(points)};
    for (ptrdiff_t i = 1; i + 1 < arrlen(points); i++)
        way.turning += turn_between(vec2_sub(points[i].position, points[i - 1].position),
                                    vec2_sub(points[i + 1].position, points[i].position));
    return way;
}

static bool is_same_layout(const WaySearch *search, const Way *way, const Way *longest)
{
    double shortfall = 1 - way->length / longest->length;
    if (shortfall > FORKS.tight_pit_lane || arrlen(search->ways) > FORKS.most_compared)
        return shortfall <= FORKS.pit_lane;
    double furthest = 0;
    list_each (leg, longest->legs) {
        Vec2 middle = leg_point(search, *leg, (int)arrlen(search->pieces[leg->piece]) / 2);
        double gap = INFINITY;
        list_each (own, way->legs)
            gap = fmin(gap, imported_distance(search->pieces[own->piece], middle));
        furthest = fmax(furthest, gap);
    }
    return shortfall <= FORKS.pit_lane || furthest <= ALONGSIDE;
}

// The longest layout. Of the ways round it, a pit lane makes one with more turns.
static bool join_through_forks(JoinedLine *joined, ImportedPoint **pieces)
{
    if (arrlen(pieces) > FORKS.most_pieces)
        return false;
    WaySearch search = {.pieces = pieces};
    list_each (piece, pieces)
        arrput(search.measures, measure(*piece));
    for (int i = 0; i < arrlen(pieces); i++)
        follow(&search, (Leg){.piece = i});
    const Way *longest = search.ways, *best = NULL;
    list_each (way, search.ways)
        if (way->length > longest->length)
            longest = way;
    list_each (way, search.ways)
        if ((!best || way->turning < best->turning) && is_same_layout(&search, way, longest))
            best = way;
    bool found = best && search.tries <= FORKS.most_tries;
    if (found) {
        arrfree(joined->points);
        *joined = (JoinedLine){.pieces = (int)arrlen(best->legs), .ways = (int)arrlen(search.ways)};
        list_each (leg, best->legs)
            append(&joined->points, pieces[leg->piece], leg->backwards);
    }
    list_each (way, search.ways)
        arrfree(way->legs);
    arrfree(search.ways);
    arrfree(search.legs);
    arrfree(search.measures);
    return found;
}

// It leaves the circuit at one place and rejoins it at another.
static bool is_branch(const ImportedPoint *line, const ImportedPoint *circuit)
{
    return imported_closing_gap(line) > 2 * ALONGSIDE &&
           imported_distance(circuit, line[0].position) <= ALONGSIDE &&
           imported_distance(circuit, arrlast(line).position) <= ALONGSIDE;
}

bool lines_join(JoinedLine *joined, ImportedPoint **pieces, GError **error)
{
    *joined = (JoinedLine){0};
    JoinedLine *lines = lines_chain(pieces, JOINING_REACH, error), *best = lines;
    if (!lines) {
        if (!join_through_forks(joined, pieces))
            return false;
        g_clear_error(error);
        return true;
    }
    double longest = 0, second = 0;
    list_each (line, lines) {
        if (imported_open_length(line->points) > longest) {
            longest = imported_open_length(line->points);
            best = line;
        }
    }
    list_each (line, lines) {
        double length = imported_open_length(line->points);
        if (line != best && length > SIDE_ROAD * longest && !is_branch(line->points, best->points))
            second = fmax(second, length);
    }
    bool has_others = arrlen(lines) > 1;
    *joined = *best;
    best->points = NULL;
    lines_free(lines);
    if (has_others && imported_closing_gap(joined->points) > JOINING_REACH)
        return error_set(error, ERROR_FAILURE,
                         "the lines do not join into a circuit: the longest ends %.0f m from its "
                         "start, with no other within %g m",
                         imported_closing_gap(joined->points), JOINING_REACH);
    joined->is_ambiguous = second > 0;
    return !joined->is_ambiguous ||
           error_set(
               error, ERROR_FAILURE,
               "there is more than one circuit, of %.0f m and %.0f m: keep one in the file, or "
               "name them centre line, left edge and right edge",
               longest, second);
}

// ---- Edges

#define EDGE_WINDOW 100 // sides either way of the last match that are always searched

// How many sides to search one way from `side`, so as to cover at least `distance` metres.
static ptrdiff_t sides_within(const ImportedPoint *edge, ptrdiff_t side, int way, double distance)
{
    ptrdiff_t count = arrlen(edge), sides = 0;
    for (; sides < count / 2 && (sides < EDGE_WINDOW || distance > 0); sides++)
        distance -= vec2_distance(edge[loop_index(side + way * (sides + 1), count)].position,
                                  edge[loop_index(side + way * (sides + 2), count)].position);
    return sides;
}

ImportedPoint *lines_middle(const ImportedPoint *first, const ImportedPoint *second)
{
    ImportedPoint *middle = NULL;
    ptrdiff_t count = arrlen(second), side = 0;
    assert(count > 0);
    list_each (point, first) {
        double reach = middle ? 2 * vec2_distance(point[-1].position, point->position) : INFINITY;
        ptrdiff_t last = side + sides_within(second, side, 1, reach);
        Vec2 facing = point->position;
        double least = INFINITY;
        for (ptrdiff_t i = side - sides_within(second, side, -1, reach); i <= last; i++) {
            Vec2 from = second[loop_index(i, count)].position;
            Vec2 to = second[loop_index(i + 1, count)].position;
            Vec2 nearest = vec2_lerp(from, to, segment_nearest(from, to, point->position));
            if (vec2_distance(nearest, point->position) < least) {
                least = vec2_distance(nearest, point->position);
                facing = nearest;
                side = loop_index(i, count);
            }
        }
        arrput(middle, ((ImportedPoint){.position = vec2_lerp(point->position, facing, 0.5),
                                        .width = least}));
    }
    return middle;
}
