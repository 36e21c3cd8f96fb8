#include "city/discoveries/jumps.h"

#include "city/discoveries/run_up.h"
#include "city/discoveries/scoring.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "traffic/lanes.h"
#include "world/ramps.h"
#include "world/terrain.h"

#define SHORTEST 30.0     // metres, of a flight that is worth a name
#define SETTLING 0.25     // seconds after a landing in which the car must hit nothing
#define LOWEST_CARROT 2.4 // metres of air under the car

static const struct {
    int cells;                            // that are searched for one
    double run_up;                        // metres, at most, like the next four
    double shortest_entry, longest_entry; // over which the car swings onto the kerb
    double landing, step;                 // that is sought beyond the lip, and between its checks
    double half_width;                    // metres, of the take-off
} RAMP = {.cells = 2,
          .run_up = 210,
          .shortest_entry = 24,
          .longest_entry = 42,
          .landing = 130,
          .step = 10,
          .half_width = 2.1};

static const struct {
    int chance;             // percent of tries, where there are hills
    int compared;           // stretches of road
    double before, after;   // metres of each
    double run_up, run_off; // metres of it that are kept
    double span;            // metres over which a grade is measured
} CREST = {.chance = 35,
           .compared = 14,
           .before = 230,
           .after = 200,
           .run_up = 200,
           .run_off = 25,
           .span = 3};

// The first that is long enough, if it ends well; or else none.
static Flight try_jump(World *world, const Path *run_up)
{
    Trial trial = trial_begin(world, run_up);
    Flight flight = {0};
    bool is_sound = true, has_landed = false;
    while (is_sound && !has_landed) {
        is_sound = trial_step(&trial);
        has_landed = flight_step(&flight, &trial.before, &trial.car) && flight.length > SHORTEST;
    }
    for (int i = 0; is_sound && i * TICK < SETTLING; i++)
        is_sound = trial_step(&trial);
    trial_free(&trial);
    return is_sound ? flight : (Flight){0};
}

// ---- Ramps

static bool find_ramp(DiscoverySearch *search, Ramp *found)
{
    Ramp *ramps = NULL;
    RoadPlace place;
    bool has_one = false;
    for (int i = 0; i < RAMP.cells && !has_one && search_draw_place(search, &place); i++) {
        Vec2 middle = {(floor(place.pose.position.x / RAMP_CELL) + 0.5) * RAMP_CELL,
                       (floor(place.pose.position.z / RAMP_CELL) + 0.5) * RAMP_CELL};
        list_clear(ramps);
        world_find_ramps(search->world, aabb_around(middle, RAMP_CELL / 2 - 1), &ramps);
        has_one = arrlen(ramps) > 0 && search_has_room_at(search, ramps->toe.position);
        if (has_one)
            *found = *ramps;
    }
    arrfree(ramps);
    return has_one;
}

// The m/s from which a car comes down while there is still road under it.
static double landing_speed(World *world, const Ramp *ramp)
{
    double room = SHORTEST;
    while (room < RAMP.landing &&
           ground_at(world, pose_point(ramp->toe, RAMP_LENGTH + room + RAMP.step, 0), INFINITY)
                   .material <= GROUND_PAVEMENT)
        room += RAMP.step;
    return sqrt((room - RAMP.step) * GRAVITY / sin(2 * atan(RAMP_HEIGHT / RAMP_LENGTH)));
}

// It leaves the lane late, since only the last of the pavement is sure to be clear.
static Path swing_onto_ramp(const Path *lane, const Ramp *ramp, double entry, double speed)
{
    double length = path_length(lane);
    Vec2 aside = vec2_sub(ramp->toe.position, arrlast(lane->points).position);
    Path path = {0};
    list_each (each, lane->points) {
        PathPoint point = *each;
        point.position = vec2_add_scaled(point.position, aside,
                                         smoothstep(length - entry, length, point.distance));
        point.speed = fmin(point.speed, speed);
        path_add_point(&path, point);
    }
    PathPoint end = path_at(&path, INFINITY);
    end.position = pose_point(ramp->toe, RAMP_LENGTH + RAMP.landing + SHORTEST, 0);
    path_add_point(&path, end);
    return path;
}

static bool lay_ramp_jump(DiscoverySearch *search, Discovery *jump)
{
    World *world = search->world;
    Ramp ramp;
    DirectedRoad way;
    if (!find_ramp(search, &ramp) || !lane_nearest(world, ramp.toe, ramp.base, &way, &(Pose){0}) ||
        !search_may_use_road(search, way.id))
        return false;
    Path lane = run_up_lay(search, way, ramp.toe.position, RAMP.run_up, 0, &(double){0});
    if (!lane.points)
        return false;
    double entry = random_real(search->random, RAMP.shortest_entry, RAMP.longest_entry);
    *jump = (Discovery){{pose_point(ramp.toe, RAMP_LENGTH, 0), ramp.toe.heading},
                        ramp.base + ramp.grade * RAMP_LENGTH + RAMP_HEIGHT,
                        RAMP.half_width,
                        swing_onto_ramp(&lane, &ramp, entry, landing_speed(world, &ramp)),
                        .street = world_road(world, way.id)->name};
    path_free(&lane);
    return true;
}

// ---- Crests

// Metres that a point mass flies from a point of a path, or 0 if the road bends under it.
static double estimate_flight(const Path *path, const PathPoint *from, double speed)
{
    const double stray = 2.5; // metres
    double grade = (from->height - path_at(path, from->distance - CREST.span).height) / CREST.span;
    Pose line = path_pose(path, from->distance);
    for (const PathPoint *point = from + 1; point <= &arrlast(path->points); point++) {
        double run = point->distance - from->distance, time = run / speed;
        if (from->height + grade * run - GRAVITY * time * time / 2 <= point->height)
            return point->distance + CREST.run_off < path_length(path) &&
                           vec2_within(point->position, pose_point(line, run, 0), stray)
                       ? run
                       : 0;
    }
    return 0;
}

typedef struct {
    DirectedRoad way; // of a place near it
    Vec2 place;
    double ahead;  // metres from there to the take-off
    double flight; // metres
} Crest;

static Crest best_crest_near(const DiscoverySearch *search, RoadPlace place)
{
    double at = 0;
    Path path = run_up_lay(search, place.way, place.pose.position, CREST.before, CREST.after, &at);
    double *speeds = run_up_estimate_speeds(&path);
    Crest best = {place.way, place.pose.position};
    for (ptrdiff_t i = 1; i + 1 < arrlen(speeds); i++) {
        const PathPoint *point = &path.points[i];
        double flight = estimate_flight(&path, point, speeds[i]);
        if (flight > best.flight && search_has_room_at(search, point->position)) {
            best.flight = flight;
            best.ahead = point->distance - at;
        }
    }
    arrfree(speeds);
    path_free(&path);
    return best;
}

// Its take-off is known only from a trial.
static bool lay_crest_jump(DiscoverySearch *search, Discovery *jump)
{
    Crest best = {0};
    RoadPlace place;
    for (int i = 0; i < CREST.compared && search_draw_place(search, &place); i++) {
        Crest crest = best_crest_near(search, place);
        best = crest.flight > best.flight ? crest : best;
    }
    if (best.flight < SHORTEST)
        return false;
    *jump = (Discovery){.run_up = run_up_lay(search, best.way, best.place,
                                             fmin(CREST.before, CREST.run_up - best.ahead),
                                             CREST.after, &(double){0})};
    return jump->run_up.points != NULL;
}

// Across the whole road.
static bool mark_crest(const DiscoverySearch *search, const Flight *flight, Discovery *jump)
{
    DirectedRoad way;
    if (!lane_nearest(search->world, flight->take_off, flight->height, &way, &(Pose){0}))
        return false;
    const Road *road = world_road(search->world, way.id);
    jump->pose = (Pose){polyline_nearest(road->points, flight->take_off.position).position,
                        flight->take_off.heading};
    jump->height = flight->height;
    jump->half_width = road->width / 2;
    jump->street = road->name;
    return search_has_room_at(search, jump->pose.position);
}

bool jump_find(DiscoverySearch *search, Discovery *jump)
{
    *jump = (Discovery){0};
    bool is_crest = world_has_terrain(search->world) && random_chance(search->random, CREST.chance);
    if (!(is_crest ? lay_crest_jump : lay_ramp_jump)(search, jump))
        return false;
    jump->flight = try_jump(search->world, &jump->run_up);
    jump->result = jump->flight.length;
    return jump->result > 0 && (!is_crest || mark_crest(search, &jump->flight, jump)) &&
           flight_is_from(&jump->flight, jump->pose, jump->height, jump->half_width);
}

bool jump_find_carrot(const Flight *flight, const Path *run_up, Discovery *carrot)
{
    if (flight->air < LOWEST_CARROT)
        return false;
    *carrot = (Discovery){{flight->apex, flight->take_off.heading},
                          flight->apex_height + CARROT_LIFT,
                          .run_up = path_copy(run_up),
                          .hint = "In the air"};
    return true;
}
