#include "city/bunny_run/jobs.h"

#include <glib.h>
#include <limits.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "traffic/lanes.h"
#include "traffic/route.h"
#include "world/kerbside/roadside.h"
#include "world/model/stream.h"

#define KERBS_TRIED 2000    // for each bunny, which takes the best
#define LAWNS_TRIED 120     // for each burrow
#define ROADSIDES_TRIED 500 // for each place in a town without blocks, at each reach
#define SHORTEST_LEG 30.0   // metres in a straight line, there
#define ROUNDING 0.01       // metres: less than the decimetre that places are chosen to

// Metres.
static const struct {
    double from_corner; // so that the nearest street is plainly the one that a place faces
    double bunny_depth, park_depth, meadow_depth; // from the edge of the street
    double bunny_room, burrow_room;               // clear of solids on every side
    double widest_street;
    double garden_depth; // from the back of the pavement, where there are no blocks
    double narrow_room;  // the bunny's there, where a wall may stand just behind the pavement
} PLACING = {.from_corner = 20,
             .bunny_depth = 1.2,
             .park_depth = 15,
             .meadow_depth = 17,
             .bunny_room = 2.5,
             .burrow_room = 3,
             .widest_street = 30,
             .garden_depth = 3.5,
             .narrow_room = 0.6};

// Manhattan distances in decimetres, which BUNNY_RUN_RULES fixes.
#define APART (80 * METRE)       // from every recent place
#define FIRST_BUNNY (80 * METRE) // from the start, in plain view
#define BEHIND (380 * METRE)     // the start, where the car is taken to have come from
static const struct {
    int least, most;
} TO_BUNNY = {.least = 100 * METRE, .most = 190 * METRE},
  TO_BURROW[JOB_REACH_COUNT] = {[JOB_NEAR] = {.least = 150 * METRE, .most = 210 * METRE},
                                [JOB_MIDDLE] = {.least = 320 * METRE, .most = 400 * METRE},
                                [JOB_FAR] = {.least = 580 * METRE, .most = 720 * METRE}};

#define JOBS_REMEMBERED 3 // whose places the next keep away from
#define OUTSKIRTS 220.0   // metres beyond a town's bounds that its places may be

// What a decimetre of each fault costs, against one of a leg that is too long or too short.
static const struct {
    int crowding, doubling_back, off_first_kerb, detour;
} COST = {.crowding = 100, .doubling_back = 1, .off_first_kerb = 10, .detour = 1};

// What a burrow costs where it is not on grass, and a place beside a service road.
static const struct {
    int paved, back_street;
} SECOND_BEST = {.paved = 150 * METRE, .back_street = 100 * METRE};

typedef struct {
    Vec2 kerb, position; // the nearest edge of its street, and the place itself
    Vec2 facing;         // unit length
    int cost;            // of its faults, in a town without blocks
    FeatureId road;      // likewise
} Candidate;

// The choice of one job's places.
typedef struct {
    World *world;
    FeatureId *blocks; // a list: those of the town, if it has any
    Aabb area;
    Pose start;
    Pose first_kerb; // beside the start
    bool is_first;   // the place is that of the run's first bunny
    Random random;
    Vec2i *visited; // a list, in decimetres, of places to keep from; the last two led here
} Search;

// Draws a candidate at random. False if it will not do.
typedef bool CandidateMaker(Search *search, Candidate *candidate);

static int manhattan_distance(Vec2i a, Vec2i b)
{
    return abs(a.x - b.x) + abs(a.z - b.z);
}

static void visit(Search *search, Vec2 position)
{
    arrput(search->visited, nearest_decimetres(position));
    search->is_first = false;
}

static Candidate behind_kerb(Vec2 kerb, Vec2 facing, double depth)
{
    Vec2i position = nearest_decimetres(vec2_add_scaled(kerb, facing, -depth));
    return (Candidate){.kerb = kerb, .position = from_decimetres(position), .facing = facing};
}

static bool is_open(World *world, Candidate candidate, double room)
{
    return world_strip_is_clear(world, candidate.kerb, candidate.position, candidate.facing, room);
}

static int cost_of(const Search *search, Vec2 position, int wanted)
{
    ptrdiff_t count = arrlen(search->visited);
    Vec2i spot = nearest_decimetres(position);
    Vec2i before = search->visited[count - 2], from = search->visited[count - 1];
    int length = manhattan_distance(from, spot), cost = abs(length - wanted);
    int retraced = manhattan_distance(before, from) + length - manhattan_distance(before, spot);
    cost += COST.doubling_back * retraced / 2;
    if (search->is_first) { // the first bunny should be in plain view of the start
        double aside = vec2_cross(vec2_from_heading(search->first_kerb.heading),
                                  vec2_sub(position, search->first_kerb.position));
        cost += COST.off_first_kerb * (int)lround(fabs(aside) * METRE);
    }
    list_each (earlier, search->visited)
        cost += COST.crowding * MAX(0, APART - manhattan_distance(*earlier, spot));
    return cost;
}

// ---- Towns of blocks

static const Parcel *any_block(Search *search)
{
    int last = (int)arrlen(search->blocks) - 1;
    return world_parcel(search->world, search->blocks[random_int(&search->random, 0, last)]);
}

// Returns the edge of the block that it is on.
static int any_kerb(Search *search, const Parcel *block, Candidate *kerb)
{
    int count = (int)arrlen(block->outline), edge = random_int(&search->random, 0, count - 1);
    Vec2 a = block->outline[edge], b = block->outline[(edge + 1) % count];
    bool backwards = b.x + b.z < a.x + a.z; // distances count from the north-west end
    int length = (int)lround(vec2_distance(a, b) * METRE);
    int margin = MIN((int)(PLACING.from_corner * METRE), length / 2);
    double t = (double)random_int(&search->random, margin, length - margin) / length;
    Vec2 point = from_decimetres(nearest_decimetres(vec2_lerp(a, b, backwards ? 1 - t : t)));
    *kerb = behind_kerb(point, polygon_normal(block->outline, count, edge), 0);
    return edge;
}

static bool make_bunny(Search *search, Candidate *candidate)
{
    any_kerb(search, any_block(search), candidate);
    *candidate = behind_kerb(candidate->kerb, candidate->facing, PLACING.bunny_depth);
    return true;
}

// Whether an area touches any block or the streets round it.
static bool touches_town(World *world, Aabb area)
{
    FeatureId *ids = NULL;
    Vec2 *outline = NULL;
    world_find_parcels(world, aabb_grow(area, PLACING.widest_street), PARCEL_BLOCK, &ids);
    bool touches = false;
    list_each (id, ids) {
        list_clear(outline);
        parcel_outline_grown(world_parcel(world, *id), 1, &outline);
        touches |= aabb_touches(points_bounds(outline, (int)arrlen(outline)), area);
    }
    arrfree(outline);
    arrfree(ids);
    return touches;
}

// In the block if it is a park, or else in any meadow across the street.
static bool make_burrow(Search *search, Candidate *candidate)
{
    const Parcel *block = any_block(search);
    Candidate kerb;
    int edge = any_kerb(search, block, &kerb);
    if (block->district == DISTRICT_PARK) {
        *candidate = behind_kerb(kerb.kerb, kerb.facing, PLACING.park_depth);
        Aabb mound = aabb_around(candidate->position, PLACING.burrow_room);
        return parcel_has_lawn_at(block, mound.min, ROUNDING) &&
               parcel_has_lawn_at(block, mound.max, ROUNDING) &&
               parcel_has_lawn_at(block, candidate->position, ROUNDING);
    }
    Vec2 far_kerb = vec2_add_scaled(kerb.kerb, kerb.facing, block->street_widths[edge]);
    *candidate = behind_kerb(from_decimetres(nearest_decimetres(far_kerb)),
                             vec2_scale(kerb.facing, -1), PLACING.meadow_depth);
    Aabb clearing = aabb_around(candidate->position, PLACING.meadow_depth - 1 + ROUNDING);
    return !touches_town(search->world, clearing) &&
           world_ground(search->world, candidate->position) == GROUND_MEADOW;
}

static Pose choose(Search *search, CandidateMaker *make, double room, int wanted, int tries)
{
    Candidate best = {0}, candidate;
    int least = INT_MAX;
    while (tries > 0 || least == INT_MAX) {
        if (!make(search, &candidate))
            continue;
        tries--;
        int cost = cost_of(search, candidate.position, wanted);
        if (cost < least && is_open(search->world, candidate, room)) {
            least = cost;
            best = candidate;
        }
    }
    visit(search, best.position);
    return (Pose){best.position, vec2_heading(best.facing)};
}

// Their streets run north and east, so the way is as long as the Manhattan distance.
static Job job_by_blocks(Search *search, int to_bunny, int to_burrow)
{
    Job job = {0};
    job.bunny = choose(search, make_bunny, PLACING.bunny_room, to_bunny, KERBS_TRIED);
    job.burrow = choose(search, make_burrow, PLACING.burrow_room, to_burrow, LAWNS_TRIED);
    const Vec2i *legs = &arrlast(search->visited) - 2;
    job.fetch = manhattan_distance(legs[0], legs[1]) / METRE;
    job.carry = manhattan_distance(legs[1], legs[2]) / METRE;
    return job;
}

// ---- Towns without blocks

// Metres by road, or infinite if no way leads there. With `last`, it must end on that road, and not
// on another that is as near but may be behind a wall.
static double drive_length(World *world, Pose from, Vec2 to, const FeatureId *last)
{
    Route route = route_find(world, from, ground_at(world, from.position, -INFINITY).height, to);
    bool arrives = route.roads && (!last || feature_id_equal(arrlast(route.roads).id, *last));
    double length = arrives ? -route.before - route.after : INFINITY;
    list_each (road, route.roads)
        length += world_road(world, road->id)->length;
    arrfree(route.roads);
    return fmax(length, vec2_distance(from.position, to));
}

// Where a car stops for a place, in the lane beside it.
static Pose stop_at(World *world, Pose place)
{
    double turn = world_source(world)->keeps_left ? -M_PI_2 : M_PI_2;
    return (Pose){place.position, place.heading + turn};
}

// It looks at the ground only if the cost so far is less than `to_beat`.
static bool make_roadside(Search *search, const FeatureId *roads, bool is_burrow, int wanted,
                          double to_beat, Candidate *candidate)
{
    World *world = search->world;
    const Road *road =
        world_road(world, roads[random_int(&search->random, 0, (int)arrlen(roads) - 1)]);
    int side = random_int(&search->random, 0, 1);
    Roadside roadside;
    if (!roadside_at(road, random_real(&search->random, 0, road->length), side, &roadside))
        return false;
    double depth = is_burrow ? roadside.pavement + PLACING.garden_depth : PLACING.narrow_room + 0.1;
    *candidate = behind_kerb(roadside.kerb, roadside.facing, depth);
    candidate->road = road->id;
    candidate->cost = cost_of(search, candidate->position, wanted);
    if (candidate->cost >= to_beat || aabb_distance(search->area, candidate->position) > 0)
        return false;
    GroundMaterial ground = world_ground(world, candidate->position);
    if (is_burrow && ground != GROUND_LAWN && ground != GROUND_MEADOW)
        candidate->cost += SECOND_BEST.paved;
    if (road->kind == ROAD_SERVICE || road->kind == ROAD_DIRT)
        candidate->cost += SECOND_BEST.back_street;
    return roadside_is_level(world, roadside, depth + (is_burrow ? PLACING.burrow_room : 0));
}

// One leg of a job.
typedef struct {
    Pose place;
    double metres; // by road
    double cost;   // infinite if there is none
} Leg;

// The cost of the way there is known only by finding it, so that comes last.
static Leg best_leg_within(Search *search, Pose from, bool is_burrow, int wanted, double reach)
{
    World *world = search->world;
    FeatureId *roads = NULL;
    Aabb around = aabb_around(from.position, reach);
    world_find_roads(
        world,
        (Aabb){aabb_nearest(search->area, around.min), aabb_nearest(search->area, around.max)},
        &roads);
    Leg best = {.cost = INFINITY};
    Candidate candidate;
    for (int i = 0; roads && i < ROADSIDES_TRIED; i++) {
        if (!make_roadside(search, roads, is_burrow, wanted, best.cost, &candidate))
            continue;
        Leg leg = {.place = {candidate.position, vec2_heading(candidate.facing)},
                   .cost = candidate.cost};
        if (leg.cost >= best.cost ||
            vec2_distance(from.position, candidate.position) < SHORTEST_LEG ||
            !is_open(world, candidate, is_burrow ? PLACING.burrow_room : PLACING.narrow_room))
            continue;
        leg.metres = drive_length(world, from, candidate.position, &candidate.road);
        leg.cost += COST.detour * fmax(0, leg.metres * METRE - wanted);
        if (leg.cost < best.cost &&
            isfinite(drive_length(world, stop_at(world, leg.place), from.position, NULL)))
            best = leg;
    }
    arrfree(roads);
    return best;
}

// For a town with nowhere to stand, such as a length of motorway: at the start, or straight ahead
// of it.
static Leg leg_of_last_resort(Pose start, Pose from)
{
    Pose place = start;
    if (vec2_distance(from.position, place.position) < SHORTEST_LEG)
        place.position = pose_point(place, 2 * SHORTEST_LEG, 0);
    return (Leg){.place = place, .metres = vec2_distance(from.position, place.position)};
}

static Leg choose_leg(Search *search, Pose from, bool is_burrow, int wanted)
{
    static const double REACHES[] = {1, 3, 10}; // times the wanted length
    Leg leg = {.cost = INFINITY};
    for (size_t i = 0; i < G_N_ELEMENTS(REACHES) && isinf(leg.cost); i++)
        leg = best_leg_within(search, from, is_burrow, wanted, REACHES[i] * to_metres(wanted));
    if (isinf(leg.cost))
        leg = leg_of_last_resort(search->start, from);
    visit(search, leg.place.position);
    return leg;
}

static Job job_by_roads(Search *search, const Job *jobs, int to_bunny, int to_burrow)
{
    World *world = search->world;
    Pose from = arrlen(jobs) > 0 ? stop_at(world, arrlast(jobs).burrow) : search->start;
    Leg fetch = choose_leg(search, from, false, to_bunny);
    Leg carry = choose_leg(search, stop_at(world, fetch.place), true, to_burrow);
    return (Job){fetch.place, carry.place, (int)lround(fetch.metres), (int)lround(carry.metres)};
}

// ---- The next job

static Pose kerb_beside(World *world, Pose pose)
{
    DirectedRoad way;
    Pose in_lane;
    if (!lane_nearest(world, pose, ground_at(world, pose.position, -INFINITY).height, &way,
                      &in_lane))
        return pose;
    const Road *road = world_road(world, way.id);
    Pose centre = {polyline_nearest(road->points, pose.position).position, pose.heading};
    double side = kerb_side(world);
    return (Pose){pose_point(centre, 0, side * road->width / 2), pose.heading};
}

static Search search_new(World *world, JobHistory history)
{
    ptrdiff_t round = arrlen(history.taken);
    uint64_t seed = hash_combine(world_source(world)->seed, feature_id_key(history.town->id));
    Search search = {.world = world,
                     .area = aabb_grow(history.town->bounds, OUTSKIRTS),
                     .start = history.start,
                     .first_kerb = kerb_beside(world, history.start),
                     .random = random_at(seed, STREAM_JOBS, round, arrlen(history.offered))};
    world_find_parcels(world, history.town->bounds, PARCEL_BLOCK, &search.blocks);
    list_sort(search.blocks, feature_compare);
    list_each (job, history.offered) {
        visit(&search, job->bunny.position);
        visit(&search, job->burrow.position);
    }
    if (round == 0) {
        visit(&search, pose_point(history.start, -to_metres(BEHIND), 0));
        visit(&search, history.start.position);
    }
    for (ptrdiff_t i = MAX(0, round - JOBS_REMEMBERED); i < round; i++) {
        visit(&search, history.taken[i].bunny.position);
        visit(&search, history.taken[i].burrow.position);
    }
    search.is_first = round == 0 && arrlen(history.offered) == 0;
    return search;
}

Job job_plan(World *world, JobHistory history)
{
    ptrdiff_t reach = arrlen(history.offered);
    assert(reach < JOB_REACH_COUNT);
    Search search = search_new(world, history);
    int to_bunny =
        search.is_first ? FIRST_BUNNY : random_int(&search.random, TO_BUNNY.least, TO_BUNNY.most);
    int to_burrow = random_int(&search.random, TO_BURROW[reach].least, TO_BURROW[reach].most);
    Job job = search.blocks ? job_by_blocks(&search, to_bunny, to_burrow)
                            : job_by_roads(&search, history.taken, to_bunny, to_burrow);
    arrfree(search.visited);
    arrfree(search.blocks);
    return job;
}
