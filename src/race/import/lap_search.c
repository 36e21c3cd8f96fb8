// The log is cut into short steps, and each step finds the others that pass it. The distances from
// steps to their later passes vote for the length of a lap, and the passes for the road that it
// takes.
#include "race/import/lap_search.h"

#include <limits.h>

#include "core/geometry/aabb_tree.h"
#include "core/list.h"
#include "race/import/gps_noise.h"

#define RETURNS 3 // later passes that are kept for each step

static const struct {
    double length;   // metres
    int most;        // the rest of a longer log is not looked at
    int most_a_side; // so that a leap across the map does not use them all up
    int most_slip;   // by which the way home may jump, and be the same road
    int most_tests;  // of one step against another, which bounds the work for thousands of laps
} STEPS = {
    .length = 4, .most = 200000, .most_a_side = 500, .most_slip = 10, .most_tests = 10000000};

static const struct {
    double reach, drifting_reach; // metres by which two laps of one road may differ
    double same_spot;             // metres
    double two_way;               // metres between the directions of one road; a hairpin has more
    double narrowest;             // metres between a road's two edges
    double alignment;             // the least cosine between two passes
} PASS = {.reach = 12,
          .drifting_reach = 30,
          .same_spot = 5,
          .two_way = 7,
          .narrowest = 2.5,
          .alignment = 0.75};

// All but the first are shares of a lap.
static const struct {
    int lengths;      // how many of those with the most votes are tried
    double agreement; // by which votes for one length may differ
    double spread;    // by which laps may differ in length
    double stray;     // by which a lap may stray more than the best, and still be taken
    double proof;     // a loop that is driven again for this far is a lap
    double nearly_all;
    double approach; // the most new road outside any other loop, in a line whose ends meet
} LAP = {.lengths = 4,
         .agreement = 0.04,
         .spread = 0.15,
         .stray = 0.01,
         .proof = 0.5,
         .nearly_all = 0.9,
         .approach = 0.3};

typedef struct {
    int step;
    double miss; // metres
} Pass;

typedef struct {
    Vec2 from, to, direction;
    double distance; // metres along the log
    int source;      // the index of the point that it follows
    bool in_hole;
    double across;         // metres to the nearest step that goes the other way
    int way_back;          // the last such step within reach, if that is a later one; or 0
    int earlier, later;    // how many passes
    Pass returns[RETURNS]; // the first few later passes
} Step;

typedef struct {
    int first;
    Pass end;
    double length;   // metres; 0 if there is no loop
    double repeated; // the share that is also driven before or after it
} Loop;

// ---- Steps and their passes

static void add_side(Step **steps, Vec2 from, Vec2 to, int source, double hole)
{
    double length = vec2_distance(from, to), distance = 0;
    if (*steps)
        distance = arrlast(*steps).distance + vec2_distance(arrlast(*steps).from, from);
    int count = (int)clamp(round(length / STEPS.length), 1, STEPS.most_a_side);
    for (int i = 0; i < count && arrlen(*steps) < STEPS.most; i++)
        arrput(*steps, ((Step){.from = vec2_lerp(from, to, (double)i / count),
                               .to = vec2_lerp(from, to, (i + 1.0) / count),
                               .direction = vec2_unit(vec2_sub(to, from)),
                               .distance = distance + length * i / count,
                               .source = source,
                               .across = INFINITY,
                               .in_hole = length > hole}));
}

static Step *cut_into_steps(const ImportedPoint *points)
{
    int *sources = NULL;
    ImportedPoint *smooth = gps_smooth(points, &sources);
    const ImportedPoint *line = smooth ? smooth : points;
    double hole = gps_longest_step(line);
    Step *steps = NULL;
    Vec2 side = {0};
    int from = 0;
    for (int to = 1; to < arrlen(line); to++) {
        if (vec2_distance(line[from].position, line[to].position) < STEPS.length * 0.75)
            continue;
        side = vec2_sub(line[to].position, line[from].position);
        add_side(&steps, line[from].position, line[to].position, (smooth ? sources[to] : to) - 1,
                 hole);
        from = to;
    }
    // A log may stop one point short of closing its lap.
    Vec2 end = line[from].position;
    if (steps && vec2_length(side) < hole && imported_closing_gap(line) > 1.2 * vec2_length(side))
        add_side(&steps, end, vec2_add(end, side), (int)arrlen(points) - 1, hole);
    arrfree(smooth);
    arrfree(sources);
    return steps;
}

// Metres by which another step misses the start of this one; infinite unless it goes the given way.
static double miss_of(const Step *steps, const Step *step, int other, int way)
{
    if (other < 0 || other >= arrlen(steps) ||
        way * vec2_dot(step->direction, steps[other].direction) < PASS.alignment)
        return INFINITY;
    Vec2 from = steps[other].from, to = steps[other].to;
    return vec2_distance(step->from, vec2_lerp(from, to, segment_nearest(from, to, step->from)));
}

static void add_pass(Step *step, Pass pass, bool is_later)
{
    if (!is_later) {
        step->earlier++;
        return;
    }
    int place = MIN(step->later, RETURNS);
    for (; place > 0 && step->returns[place - 1].step > pass.step; place--)
        if (place < RETURNS)
            step->returns[place] = step->returns[place - 1];
    if (place < RETURNS)
        step->returns[place] = pass;
    step->later++;
}

// A pass is counted at the step where it comes nearest.
static void meet(Step *steps, int index, int other, double reach)
{
    Step *step = &steps[index];
    double across = miss_of(steps, step, other, -1);
    step->across = fmin(step->across, across);
    if (across < PASS.reach && other > MAX(index, step->way_back))
        step->way_back = other;
    double miss = miss_of(steps, step, other, 1);
    if (miss <= reach && fabs(steps[other].distance - step->distance) > 0.9 * TRACK_MIN_LENGTH &&
        miss < miss_of(steps, step, other - 1, 1) && miss <= miss_of(steps, step, other + 1, 1))
        add_pass(step, (Pass){.step = other, .miss = miss}, other > index);
}

static void find_passes(Step *steps, double reach)
{
    Aabb *boxes = NULL;
    list_each (step, steps) {
        step->earlier = step->later = 0;
        arrput(boxes, aabb_spanning(step->from, step->to));
    }
    AabbTree tree = aabb_tree_new(boxes);
    int *near = NULL;
    for (int i = 0, tests = 0; i < arrlen(steps) && tests < STEPS.most_tests; i++) {
        aabb_tree_query(&tree, aabb_around(steps[i].from, reach), INT_MAX, &near);
        tests += (int)arrlen(near);
        list_each (other, near)
            meet(steps, i, *other, reach);
    }
    arrfree(near);
    aabb_tree_free(&tree);
    arrfree(boxes);
}

// ---- Choosing a loop

// Takes the length with the most votes out of a sorted list, along with all those near it.
static double take_winner(double **votes)
{
    double *all = *votes, winner = 0;
    for (ptrdiff_t low = 0, high = 0, most = 0; low < arrlen(all); low++) {
        while (high < arrlen(all) && all[high] <= all[low] * (1 + LAP.agreement))
            high++;
        if (high - low > most) {
            most = high - low;
            winner = all[(low + high) / 2];
        }
    }
    *votes = NULL;
    list_each (vote, all)
        if (fabs(*vote - winner) > LAP.spread * winner)
            arrput(*votes, *vote);
    arrfree(all);
    return winner;
}

// The step's pass about a lap later, or NULL.
static const Pass *return_after(const Step *steps, int index, double lap)
{
    const Step *step = &steps[index];
    for (int i = 0; i < MIN(step->later, RETURNS); i++)
        if (fabs(steps[step->returns[i].step].distance - step->distance - lap) <= LAP.spread * lap)
            return &step->returns[i];
    return NULL;
}

// A list: how many of the steps before each are in a hole, or on a road that most laps avoid.
static int *count_strays(const Step *steps, double lap)
{
    double *drives = NULL;
    for (int i = 0; i < arrlen(steps); i++)
        if (return_after(steps, i, lap))
            arrput(drives, 1 + steps[i].earlier + steps[i].later);
    list_sort(drives, compare_doubles);
    double usual = drives ? drives[arrlen(drives) / 2] : 0;
    arrfree(drives);
    int *strays = NULL, count = 0;
    arrput(strays, 0);
    list_each (step, steps) {
        count += step->in_hole + (2 * (1 + step->earlier + step->later) <= usual);
        arrput(strays, count);
    }
    return strays;
}

// In steps. A lap of another length than most has missed part of the road, or added to it.
static double straying(const Step *steps, const int *strays, int first, double lap)
{
    const Pass *end = return_after(steps, first, lap);
    if (!end)
        return INFINITY;
    double error = fabs(steps[end->step].distance - steps[first].distance - lap);
    return strays[end->step] - strays[first] + fmax(0, error - LAP.stray * lap) / STEPS.length;
}

// Whether the step lies beside the road on which the next two laps agree.
static bool is_in_pits(const Step *steps, int index, double lap)
{
    const Pass *second = return_after(steps, index, lap);
    const Pass *third = second ? return_after(steps, second->step, lap) : NULL;
    return third && second->miss > PASS.same_spot + third->miss;
}

// The first loop of about this length that strays hardly more than any other.
static Loop cleanest_loop(const Step *steps, double lap)
{
    int *strays = count_strays(steps, lap), first = 0;
    while (is_in_pits(steps, first, lap))
        first++;
    double least = INFINITY;
    for (int i = first; i < arrlen(steps); i++)
        least = fmin(least, straying(steps, strays, i, lap));
    while (straying(steps, strays, first, lap) > least + fmax(3, LAP.stray * lap / STEPS.length))
        first++;
    arrfree(strays);
    const Pass *end = return_after(steps, first, lap);
    g_assert(end);
    // Where a pit lane joins, wait until it has.
    for (const Pass *next;
         first > 0 && first + 1 < arrlen(steps) && (next = return_after(steps, first + 1, lap)) &&
         next->miss < end->miss - 0.05;
         first++)
        end = next;

    int repeats = 0;
    for (int i = first; i < end->step; i++)
        repeats += steps[i].earlier + steps[i].later > 0;
    return (Loop){.first = first,
                  .end = *end,
                  .length = steps[end->step].distance - steps[first].distance,
                  .repeated = (double)repeats / (end->step - first)};
}

// What lies between a drive out and the drive home on the same road, since one lap may never pass
// itself. The two sides of a hairpin keep further apart than those of a road.
static Loop loop_beyond_approach(const Step *steps)
{
    int gate = 0, matches = 0, best = (int)(TRACK_MIN_LENGTH / STEPS.length);
    double across = 0, mean_across = INFINITY;
    for (int i = 0, last = 0; i < arrlen(steps); i++) {
        int slip = abs(steps[i].way_back - steps[last].way_back);
        if (!steps[i].way_back || (matches && slip > 2 * (i - last) + STEPS.most_slip))
            continue;
        last = i;
        across += steps[i].across;
        if (2 * ++matches - i > best) {
            best = 2 * matches - i;
            gate = i;
            mean_across = across / matches;
        }
    }
    Pass end = {.step = steps[gate].way_back, .miss = steps[gate].across};
    double length = steps[end.step].distance - steps[gate].distance;
    if (mean_across > PASS.two_way || length < TRACK_MIN_LENGTH)
        return (Loop){0};
    return (Loop){.first = gate, .end = end, .length = length};
}

// The share of these steps that are driven again before the last of them.
static double share_driven_again(const Step *steps, int first, int end)
{
    int count = 0;
    for (int i = first; i < end; i++)
        count += steps[i].later && steps[i].returns[0].step < end;
    return (double)count / (end - first);
}

// A circuit may cross or share its own road, so one loop does not make a closed line a log.
static bool is_lap(const Step *steps, Loop loop, bool ends_meet, bool has_approach)
{
    if (share_driven_again(steps, loop.first, loop.end.step) > LAP.approach)
        return false;
    if (loop.repeated >= LAP.proof || !ends_meet)
        return true;
    int new_road = 0;
    for (int i = 0; i < arrlen(steps); i++)
        new_road += (i < loop.first || i > loop.end.step) &&
                    steps[i].across > (has_approach ? PASS.reach : PASS.two_way) &&
                    steps[i].earlier + steps[i].later == 0;
    return new_road == 0 || (new_road < LAP.approach * (loop.end.step - loop.first) &&
                             (loop.end.miss < PASS.same_spot || has_approach));
}

// The commonest lap that is driven again, or else the longest.
static Loop find_loop(Step *steps, double reach, bool ends_meet)
{
    find_passes(steps, reach);
    double *votes = NULL;
    list_each (step, steps)
        for (int i = 0; i < MIN(step->later, RETURNS); i++)
            arrput(votes, steps[step->returns[i].step].distance - step->distance);
    list_sort(votes, compare_doubles);
    Loop best = {0}, beyond = loop_beyond_approach(steps);
    for (int i = 0; i < LAP.lengths && votes && best.repeated < LAP.proof; i++) {
        Loop loop = cleanest_loop(steps, take_winner(&votes));
        if ((loop.repeated >= LAP.proof || loop.length > best.length) &&
            is_lap(steps, loop, ends_meet, beyond.length > 0))
            best = loop;
    }
    arrfree(votes);
    bool is_longer = best.repeated < LAP.proof && beyond.length > (1 + LAP.agreement) * best.length;
    return is_longer && is_lap(steps, beyond, ends_meet, true) ? beyond : best;
}

// ---- The result

static void describe_loop(LapSearch *result, const Step *steps, Loop loop, int last_point)
{
    const int margin = (int)ceil(PASS.reach / STEPS.length) + 1;
    int after = loop.end.step + margin;
    int driven = loop.end.step - loop.first;
    for (int i = 0; i < arrlen(steps); i++)
        driven += (i < loop.first || i >= loop.end.step) && steps[i].earlier + steps[i].later > 0;
    result->found = true;
    result->position = steps[loop.first].from;
    result->first = loop.first ? steps[loop.first].source : 0;
    result->end_from = steps[MAX(loop.end.step - margin, loop.first)].source;
    result->end_to = after < arrlen(steps) ? MIN(steps[after].source + 1, last_point) : last_point;
    result->miss = loop.end.miss;
    result->start = steps[loop.first].distance;
    result->number = 1 + steps[loop.first].earlier;
    result->laps = MAX(result->number, (int)round((double)driven / (loop.end.step - loop.first)));
}

// A drive there and back keeps to one road. A road's two edges may lie as far apart as the lanes of
// a switchback, but the first ends where it began, halfway along the line, and the second comes
// home facing the other way.
static bool runs_back(const Step *steps, bool has_inner_lap)
{
    int on_road = 0, beside_road = 0;
    bool closes_halfway = false;
    list_each (step, steps) {
        on_road += step->across < PASS.two_way;
        beside_road += step->across < PASS.drifting_reach;
        closes_halfway |= fabs(step->distance / arrlast(steps).distance - 0.5) < LAP.spread / 2 &&
                          vec2_distance(step->from, steps->from) < PASS.drifting_reach;
    }
    double most = LAP.nearly_all * (double)arrlen(steps);
    bool ends_facing_back = vec2_dot(steps->direction, arrlast(steps).direction) < -PASS.alignment;
    return (on_road > most && !has_inner_lap) ||
           (beside_road > most && closes_halfway && ends_facing_back);
}

// Of two edges, the second keeps to one side of the first all the way. A lap that has drifted
// changes sides as the road turns.
static bool runs_side_by_side(Step *steps, double reach)
{
    find_passes(steps, reach);
    double half = arrlast(steps).distance / 2;
    int count = 0, passes = 0, beside = 0;
    for (; steps[count].distance < LAP.nearly_all * half; count++) {
        const Pass *pass = return_after(steps, count, half);
        passes += pass != NULL; // a sharp corner has none
        if (!pass || pass->miss < PASS.narrowest)
            continue;
        Vec2 across = vec2_sub(steps[pass->step].from, steps[count].from);
        beside += vec2_cross(steps[count].direction, across) > 0 ? 1 : -1;
    }
    return passes > (1 - LAP.approach) * count && abs(beside) > LAP.nearly_all * passes;
}

LapSearch lap_search(const ImportedPoint *points, bool ends_meet)
{
    LapSearch result = {0};
    Step *steps = cut_into_steps(points);
    if (!steps)
        return result;
    int last_point = (int)arrlen(points) - 1;
    Loop loop = find_loop(steps, PASS.reach, ends_meet);
    if (loop.length > 0)
        describe_loop(&result, steps, loop, last_point);
    list_each (step, steps)
        result.repeated += step->later ? vec2_distance(step->from, step->to) : 0;
    if (loop.repeated < LAP.proof) {
        // At this reach, the lanes of a switchback would pass for laps, but for narrow ones.
        loop = find_loop(steps, PASS.drifting_reach, ends_meet);
        int first = steps[loop.first].source, count = steps[loop.end.step].source - first + 1;
        if (loop.repeated >= 1.5 * LAP.proof &&
            imported_breadth(points + first, count) > 3 * PASS.drifting_reach)
            describe_loop(&result, steps, loop, last_point);
        else
            result.runs_back = runs_back(steps, result.found && result.start > 0);
    }
    result.side_by_side = result.laps <= 2 && (runs_side_by_side(steps, PASS.reach) ||
                                               runs_side_by_side(steps, PASS.drifting_reach));
    arrfree(steps);
    return result;
}
