#include "city/wayfinding.h"

#include <assert.h>
#include <glib.h>

#include "city/lane.h"
#include "core/list.h"

#define HORIZON 6        // towns from the start, beyond which no way is looked for
#define FIRST_REACH 16.0 // metres round a place, in which its roads are first sought
#define NO_STEP (-1)

// Each is worth so many metres of road.
static const struct {
    double turn, u_turn;
    double off_road;    // a metre of it
    double beyond_gate; // a metre as the search guesses it; above 1, it passes most towns by
} COST = {.turn = 15, .u_turn = 160, .off_road = 4, .beyond_gate = 1.6};

// Where a lane passes nearest to a place.
typedef struct {
    Road road;
    Pose pose;
    double along, length; // metres of the lane
    double gap;           // metres to the place
} Access;

// Taking a road, or stopping on the road of the step before.
typedef struct {
    Road road;
    int parent;
    double joined;      // metres along the road
    double cost;        // as far as the road's own start
    double promise;     // of the whole way: the cost, and a guess at the rest
    const Access *stop; // or NULL
} Step;

typedef struct {
    World *world;
    Vec2i home;    // the start's region
    Access *goals; // a list
    Access nearest;
    Step *steps;      // a list
    GSequence *queue; // of their indices, the most promising first
    GHashTable *taken;
    Vec2 *points; // scratch
} Search;

static Access access_to(World *world, Road road, Vec2 place)
{
    Path lane = {0};
    lane_follow(world, &road, 1, &lane);
    Access access = {road, .length = path_length(&lane)};
    access.along = path_nearest(&lane, place, 0, access.length);
    access.pose = path_pose(&lane, access.along);
    access.gap = vec2_distance(access.pose.position, place);
    path_free(&lane);
    return access;
}

// A list of both ways along each of the nearest few roads.
static Access *accesses_near(World *world, Vec2 place)
{
    Road *roads = NULL;
    for (int doublings = 0; !roads; doublings++)
        roads_find(world, aabb_around(place, ldexp(FIRST_REACH, doublings)), &roads);
    Access *accesses = NULL;
    list_each (road, roads) {
        Road back = {road_end(world, *road), direction_turned(road->direction, 2)};
        arrput(accesses, access_to(world, *road, place));
        arrput(accesses, access_to(world, back, place));
    }
    arrfree(roads);
    return accesses;
}

// A town is left only by its gates, so a guess that goes through them keeps the search narrow.
static double guess_rest(const Search *search, Junction from)
{
    const Town *town = world_town(search->world, from.region);
    Vec2 here = junction_centre(town, from.lines), goal = search->nearest.pose.position;
    Vec2i region = region_at(spot_at(goal));
    double least = INFINITY;
    for (Direction way = NORTH; way <= WEST; way++) {
        Axis axis = direction_axis(way);
        if ((region.on[axis] - from.region.on[axis]) * direction_sign(way) <= 0)
            continue;
        Vec2 gate = junction_centre(town, town_gate(town, way));
        least =
            fmin(least, grid_distance(here, gate) + COST.beyond_gate * grid_distance(gate, goal));
    }
    return isinf(least) ? grid_distance(here, goal) : least;
}

// Among equals the later comes first, being further along.
static int compare_steps(const void *a, const void *b, void *context)
{
    const Search *search = context;
    int first = GPOINTER_TO_INT(a), second = GPOINTER_TO_INT(b);
    double lead = search->steps[first].promise - search->steps[second].promise;
    return lead < 0 ? -1 : lead > 0 ? 1 : second - first;
}

static void offer(Search *search, Step step)
{
    arrput(search->steps, step);
    g_sequence_insert_sorted(search->queue, GINT_TO_POINTER(arrlen(search->steps) - 1),
                             compare_steps, search);
}

static void offer_starts(Search *search, Pose start, const Access *accesses)
{
    list_each (access, accesses) {
        double turned = fabs(angle_between(start.heading, access->pose.heading)) / M_PI;
        double cost = COST.off_road * access->gap + COST.u_turn * turned * turned;
        offer(search, (Step){access->road, NO_STEP, access->along, cost - access->along});
    }
}

// Whether this is the first time. A road that is joined part of the way along may be taken again.
static bool take(Search *search, const Step *step)
{
    if (step->parent == NO_STEP)
        return true;
    int key = (int)step->road.direction;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        int region = step->road.from.region.on[axis] - search->home.on[axis];
        key = (key * 4 * HORIZON + region) * TOWN_MAX_LINES + step->road.from.lines.on[axis];
    }
    return g_hash_table_add(search->taken, GINT_TO_POINTER(key));
}

static bool same_spot(Vec2i a, Vec2i b)
{
    return a.x == b.x && a.z == b.z;
}

static bool same_road(Road a, Road b)
{
    return a.direction == b.direction && same_spot(a.from.lines, b.from.lines) &&
           same_spot(a.from.region, b.from.region);
}

static double centre_line_length(Search *search, Road road)
{
    list_clear(search->points);
    road_points(search->world, road, &search->points);
    double length = 0;
    for (ptrdiff_t i = 1; i < arrlen(search->points); i++)
        length += vec2_distance(search->points[i - 1], search->points[i]);
    return length;
}

static void offer_next_steps(Search *search, int index)
{
    Step step = search->steps[index];
    list_each (goal, search->goals) {
        double cost = step.cost + goal->along + COST.off_road * (goal->gap - search->nearest.gap);
        if (same_road(goal->road, step.road) && goal->along >= step.joined)
            offer(search, (Step){step.road, index, .promise = cost, .stop = goal});
    }
    Junction end = road_end(search->world, step.road);
    double so_far = step.cost + centre_line_length(search, step.road);
    double rest = guess_rest(search, end);
    for (int quarters = 0; quarters < 4; quarters++) {
        Road next = {end, direction_turned(step.road.direction, quarters)};
        double cost = so_far + (quarters > 0) * COST.turn;
        if (quarters != 2 && road_exists(search->world, next))
            offer(search, (Step){next, index, 0, cost, cost + rest});
    }
}

// The index of the last step. The queue never runs dry, since the roads have no end.
static int run_search(Search *search)
{
    for (;;) {
        GSequenceIter *best = g_sequence_get_begin_iter(search->queue);
        int index = GPOINTER_TO_INT(g_sequence_get(best));
        g_sequence_remove(best);
        assert(index >= 0 && index < arrlen(search->steps));
        const Step *step = &search->steps[index];
        Vec2i region = step->road.from.region;
        if (step->stop || abs(region.x - search->home.x) + abs(region.z - search->home.z) > HORIZON)
            return index;
        if (take(search, step))
            offer_next_steps(search, index);
    }
}

static Way trace_back(const Step *steps, const Step *last)
{
    Way way = {.falls_short = !last->stop};
    if (last->stop)
        way.after = last->stop->length - last->stop->along;
    for (int i = last->parent; i != NO_STEP; i = steps[i].parent) {
        arrins(way.roads, 0, steps[i].road);
        way.before = steps[i].joined;
    }
    return way;
}

// Takes over the list of lanes by which the way may begin.
static Way find(World *world, Pose start, Access *starts, Vec2 destination)
{
    Search search = {world,
                     region_at(spot_at(start.position)),
                     accesses_near(world, destination),
                     .nearest.gap = INFINITY,
                     .queue = g_sequence_new(NULL),
                     .taken = g_hash_table_new(NULL, NULL)};
    list_each (goal, search.goals)
        if (goal->gap < search.nearest.gap)
            search.nearest = *goal;
    offer_starts(&search, start, starts);
    int last = run_search(&search);
    Way way = trace_back(search.steps, &search.steps[last]);

    arrfree(starts);
    arrfree(search.goals);
    arrfree(search.steps);
    arrfree(search.points);
    g_sequence_free(search.queue);
    g_hash_table_destroy(search.taken);
    return way;
}

Way way_find(World *world, Pose start, Vec2 destination)
{
    return find(world, start, accesses_near(world, start.position), destination);
}

Way way_find_along(World *world, Road first, Pose start, Vec2 destination)
{
    Access *starts = NULL;
    arrput(starts, access_to(world, first, start.position));
    return find(world, start, starts, destination);
}
