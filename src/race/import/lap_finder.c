#include "race/import/lap_finder.h"

#include "core/error.h"
#include "core/list.h"
#include "core/text.h"
#include "race/import/gps_noise.h"
#include "race/import/lap_search.h"

#define MERGE 3 // metres of road over which to make up each metre by which a lap misses its start
#define FALSE_START 15.0 // metres: a lap that starts within this and runs to the end is the line
#define SHARED_ROAD 40.0 // metres that a circuit may drive twice before the player is told
#define SAME_PLACE 1e-3  // metres
#define MIN_SPAN 10.0    // metres across: a car needs about this much to turn round

// A file need not repeat its first point, so a gap of up to these sizes counts as the last side.
static const struct {
    double always;     // metres
    double of_longest; // times the longest other side
    double of_length;  // share of the rest of the line
} CLOSING = {.always = 30, .of_longest = 2, .of_length = 0.8};

// Points are out of order if so many, and such a share, turn so sharply between sides so long.
static const struct {
    double least, share, cosine, side;
} SHUFFLED = {.least = 12, .share = 0.25, .cosine = -0.7, .side = 15};

static void drop_repeats(ImportedLine *imported)
{
    ImportedPoint *kept = NULL;
    list_each (point, imported->points)
        if (!kept || vec2_distance(point->position, arrlast(kept).position) > SAME_PLACE)
            arrput(kept, *point);
    arrfree(imported->points);
    imported->points = kept;
}

static double longest_side(const ImportedPoint *points)
{
    double longest = 0;
    for (ptrdiff_t i = 1; i < arrlen(points); i++)
        longest = fmax(longest, vec2_distance(points[i - 1].position, points[i].position));
    return longest;
}

static bool ends_meet(const ImportedPoint *points)
{
    double gap = imported_closing_gap(points);
    return gap <= fmax(CLOSING.always, CLOSING.of_longest * longest_side(points)) &&
           gap <= CLOSING.of_length * imported_open_length(points);
}

// Keeps only the lap, with its first point repeated at the end. False if it is the whole line.
static bool cut_to_lap(ImportedLine *imported, LapSearch lap)
{
    ImportedPoint *points = imported->points, first = points[lap.first];
    if (lap.start > 0)
        first.position = lap.position;
    int last = lap.end_from;
    double miss = INFINITY,
           beyond = 0; // metres from the nearest place to the start, and to the end
    for (int i = lap.end_from; i + 1 < arrlen(points); i++) {
        Vec2 from = points[i].position, to = points[i + 1].position;
        Vec2 nearest = vec2_lerp(from, to, segment_nearest(from, to, first.position));
        beyond += vec2_distance(from, to);
        if (i < lap.end_to && vec2_distance(nearest, first.position) < miss) {
            miss = vec2_distance(nearest, first.position);
            beyond = vec2_distance(nearest, to);
            last = i;
        }
    }
    if (beyond <= miss && lap.start <= FALSE_START)
        return false;
    if (beyond == 0 && miss > SAME_PLACE) { // the log stops short of the start
        last = (int)arrlen(points) - 1;
        miss = lap.miss;
    }
    while (last > lap.first + 2 &&
           vec2_distance(points[last].position, first.position) < MERGE * miss)
        last--;
    imported->points = NULL;
    arrput(imported->points, first);
    for (int i = lap.first + 1; i <= last; i++)
        arrput(imported->points, points[i]);
    arrput(imported->points, first);
    arrfree(points);
    return true;
}

bool lap_check_count(ptrdiff_t count, GError **error)
{
    return count >= 3 ||
           error_set(error, ERROR_FAILURE,
                     "too few points: a circuit needs at least 3, and this has %td", count);
}

static bool check_count_and_span(const ImportedPoint *points, GError **error)
{
    if (!lap_check_count(arrlen(points), error))
        return false;
    double span = vec2_length(aabb_size(imported_bounds(points)));
    return span >= MIN_SPAN ||
           error_set(error, ERROR_FAILURE,
                     "the circuit is only %.2g m across: give x and y in metres, or degrees as "
                     "longitude and latitude, or add --scale",
                     span);
}

static int count_reversals(const ImportedPoint *points, double least_side)
{
    int reversals = 0;
    for (ptrdiff_t i = 1; i + 1 < arrlen(points); i++) {
        Vec2 in = vec2_sub(points[i].position, points[i - 1].position);
        Vec2 out = vec2_sub(points[i + 1].position, points[i].position);
        reversals += fmin(vec2_length(in), vec2_length(out)) > least_side &&
                     vec2_dot(vec2_unit(in), vec2_unit(out)) < SHUFFLED.cosine;
    }
    return reversals;
}

// A table that has been sorted by some column criss-crosses its circuit. One that holds two cars
// goes to and fro in shorter steps, as noise does, but smoothing cannot mend it.
static bool check_order(const ImportedPoint *points, GError **error)
{
    ImportedPoint *smooth = gps_smooth(points, NULL);
    const ImportedPoint *line = smooth ? smooth : points;
    bool most_reverse = 2 * count_reversals(line, 0) > arrlen(line);
    arrfree(smooth);
    int reversals = count_reversals(points, most_reverse ? 0 : SHUFFLED.side);
    return reversals < fmax(SHUFFLED.least, SHUFFLED.share * (double)arrlen(points)) ||
           error_set(
               error, ERROR_FAILURE,
               "the line doubles back at %d of its %td points: give one car's, in driving order",
               reversals, arrlen(points));
}

static bool check_circuit(const ImportedPoint *points, GError **error)
{
    double length = imported_loop_length(points);
    if (length > TRACK_MAX_LENGTH)
        return error_set(error, ERROR_FAILURE,
                         "the circuit is %.1f km long, past the limit of %g km", length / 1000,
                         TRACK_MAX_LENGTH / 1000);
    if (imported_breadth(points, arrlen(points)) < MIN_SPAN)
        return error_set(error, ERROR_FAILURE,
                         "the points lie along one line, with no room for the car to turn round");
    return ends_meet(points) ||
           error_set(error, ERROR_FAILURE,
                     "the line is not a circuit, as it ends %.0f m from its start: to close it "
                     "with a straight, repeat the first point at the end",
                     imported_closing_gap(points));
}

bool lap_find(ImportedLine *imported, Import *import, GError **error)
{
    if (!check_count_and_span(imported->points, error))
        return false;
    drop_repeats(imported);
    if (!check_order(imported->points, error))
        return false;
    int spikes = gps_drop_spikes(&imported->points);
    if (spikes && !check_count_and_span(imported->points, error))
        return false;
    LapSearch lap = lap_search(imported->points, ends_meet(imported->points));
    bool is_cut = lap.found && cut_to_lap(imported, lap);
    if (!check_circuit(imported->points, error))
        return false;
    if (lap.runs_back)
        return error_set(
            error, ERROR_FAILURE,
            "the line runs back along itself, like a road's two edges or a drive there "
            "and back: give one lap of the centre line");
    if (lap.side_by_side)
        return error_set(error, ERROR_FAILURE,
                         "the line goes round twice, side by side, like a road's two edges: give "
                         "the centre line, or add a column named side that says left or right");
    double hole = fmax(longest_side(imported->points), imported_closing_gap(imported->points));
    if (imported_closing_gap(imported->points) <= SAME_PLACE)
        (void)arrpop(imported->points);
    if (!import_check_count(arrlen(imported->points), error))
        return false;

    if (is_cut)
        import_note(import, "took lap %d of %d, which starts %.0f m into the log", lap.number,
                    lap.laps, lap.start);
    else if (lap.repeated > SHARED_ROAD)
        import_note(import, "took the whole line as one lap, though it drives %.0f m twice",
                    lap.repeated);
    if (spikes)
        import_note(import, "skipped %d stray point%s", spikes, text_plural(spikes));
    if (hole > gps_longest_step(imported->points))
        import_note(import, "assumed a straight for %.0f m with no points", hole);
    return true;
}
