#include "city/inhabitants/crowd.h"

#include "city/inhabitants/populate.h"
#include "core/geometry/cell_range.h"
#include "core/list.h"

#define SQUARE 30.0      // metres
#define SLACK 8.0        // metres that the player moves before the squares are looked over
#define PARTY_SPREAD 5.0 // metres from the first of a party to the rest, nearly always

static const struct {
    double deepest;    // the share who are indoors
    double dusk, late; // hours between which they go in,
    double dawn, day;  // and come out
    double jump;       // a change at which they do so at once
} LULL = {.deepest = 0.72, .dusk = 19, .late = 23.5, .dawn = 5, .day = 8, .jump = 0.05};

void crowd_free(Crowd *crowd)
{
    arrfree(crowd->parties);
    arrfree(crowd->squares);
    arrfree(crowd->crossings);
    arrfree(crowd->dives);
    arrfree(crowd->dangers);
    for (int i = 0; i < CROWD_MEMORY; i++)
        arrfree(crowd->past[i]);
}

static bool should_be_out(const Crowd *crowd, const Party *party)
{
    return party->rank >= crowd->lull;
}

void crowd_set_hour(Crowd *crowd, double hour)
{
    double before = crowd->lull;
    crowd->lull = LULL.deepest * fmax(smoothstep(LULL.dusk, LULL.late, hour),
                                      smoothstep(LULL.day, LULL.dawn, hour));
    if (fabs(crowd->lull - before) > LULL.jump)
        list_each (party, crowd->parties)
            party->is_out = should_be_out(crowd, party);
}

static bool is_populated(const Crowd *crowd, Vec2i square)
{
    list_each (other, crowd->squares)
        if (vec2i_equal(*other, square))
            return true;
    return false;
}

static bool is_far(Vec2i square, Vec2 player)
{
    return aabb_distance(cell_bounds(square, SQUARE), player) > CROWD_RANGE + 2 * SLACK;
}

// Filling such a square again would make the crowd grow without end.
static bool has_people_about(const Crowd *crowd, Vec2i square)
{
    list_each (party, crowd->parties)
        if (party->errand == ERRAND_STROLL &&
            vec2i_equal(cell_containing(party->home.position, SQUARE), square))
            return true;
    return false;
}

static void follow_player(Crowd *crowd, World *world, Vec2 player)
{
    const double reach = CROWD_RANGE + SLACK;
    crowd->centre = player;
    for (size_t i = arrlenu(crowd->parties); i-- > 0;)
        if (is_far(cell_containing(crowd->parties[i].members->pose.position, SQUARE), player))
            arrdelswap(crowd->parties, i);
    for (size_t i = arrlenu(crowd->squares); i-- > 0;)
        if (is_far(crowd->squares[i], player) && !has_people_about(crowd, crowd->squares[i]))
            arrdelswap(crowd->squares, i);
    size_t first_new = arrlenu(crowd->parties);
    Aabb area = aabb_around(player, reach);
    CellRange range = cells_covering(area, SQUARE);
    cells_each (square, range) {
        if (aabb_distance(cell_bounds(square, SQUARE), player) < reach &&
            !is_populated(crowd, square)) {
            arrput(crowd->squares, square);
            populate(world, cell_bounds(square, SQUARE), &crowd->random, &crowd->parties);
        }
    }
    for (size_t i = first_new; i < arrlenu(crowd->parties); i++)
        crowd->parties[i].is_out = should_be_out(crowd, &crowd->parties[i]);
}

// Between decisions, a car that is parked or keeps its lane matters only close to the player.
static void list_dangers(Crowd *crowd, const Traffic *traffic, const Parking *parking,
                         TrafficPlayer player, double reach)
{
    list_clear(crowd->dangers);
    arrput(crowd->dangers, danger_of(player.car, player.spec, !player.autopilot));
    list_each (car, traffic->cars) {
        bool is_wild = !traffic_car_has_motorist(car);
        if (vec2_within(car->car.pose.position, player.car->pose.position,
                        is_wild ? CROWD_RANGE + 2 * SQUARE : reach))
            arrput(crowd->dangers, danger_of(&car->car, &car->motorist.spec, is_wild));
    }
    list_each (parked, parking->cars)
        if (!parked->has_gone &&
            vec2_within(parked->car.pose.position, player.car->pose.position, reach))
            arrput(crowd->dangers, danger_of(&parked->car, &VEHICLES[parked->kind].car, true));
}

// The player's car has the last word, should two cars close on a walker.
static void keep_safe(Crowd *crowd, World *world, Walker *walker)
{
    Vec2 position = walker->pose.position;
    for (size_t i = arrlenu(crowd->dangers); i-- > 0;) {
        const Danger *danger = &crowd->dangers[i];
        if (vec2_within(walker->pose.position, danger->obb.centre, danger->reach) &&
            walker_avoid(walker, danger, world))
            arrput(crowd->dives, position);
    }
}

// Whether any car could concern it before its next decision.
static bool is_near_danger(const Crowd *crowd, const Party *party)
{
    bool is_exposed = false;
    for (int i = 0; i < party->count; i++)
        is_exposed |= party->members[i].is_exposed;
    list_each (danger, crowd->dangers)
        if ((danger->is_wild || is_exposed || party->link.count > 0) &&
            vec2_within(party->members->pose.position, danger->obb.centre,
                        1.5 * danger->reach + PARTY_SPREAD))
            return true;
    return false;
}

static bool may_come_or_go(const Party *party, const Traffic *traffic, Viewpoint eye)
{
    const Walker *first = party->members;
    return !vec2_within(first->pose.position, eye.pose.position, CROWD_RANGE) ||
           spawn_area_is_unseen(&traffic->spawn_area, eye, first->pose.position, first->y,
                                PARTY_SPREAD);
}

static void decide(Crowd *crowd, const Surrounds *around, Viewpoint eye, long tick)
{
    Walker **past = &crowd->past[tick / DECISION_TICKS % CROWD_MEMORY];
    list_clear(*past);
    list_clear(crowd->crossings);
    list_each (party, crowd->parties) {
        Vec2 position = party->members->pose.position;
        if (party->is_out != should_be_out(crowd, party) &&
            may_come_or_go(party, around->traffic, eye))
            party->is_out = !party->is_out;
        if (!party->is_out)
            continue;
        party_decide(party, around);
        party->is_wary = is_near_danger(crowd, party);
        Obstacle crossing;
        if (party_right_of_way(party, &crossing))
            arrput(crowd->crossings, crossing);
        for (int i = 0;
             i < party->count && vec2_within(position, around->dangers->obb.centre, CROWD_RECALL);
             i++)
            arrput(*past, party->members[i]);
    }
}

void crowd_fill(Crowd *crowd, const Traffic *traffic, const Parking *parking, TrafficPlayer player)
{
    crowd_free(crowd);
    *crowd = (Crowd){.random = {~world_source(traffic->world)->seed}, .lull = crowd->lull};
    follow_player(crowd, traffic->world, player.car->pose.position);
    list_dangers(crowd, traffic, parking, player, 0);
    list_each (party, crowd->parties)
        for (int i = 0; i < party->count; i++)
            keep_safe(crowd, traffic->world, &party->members[i]);
}

static bool has_wild_car(const Traffic *traffic)
{
    list_each (car, traffic->cars)
        if (!traffic_car_has_motorist(car) && vec2_length(car->car.velocity) > 0)
            return true;
    return false;
}

void crowd_step(Crowd *crowd, const Traffic *traffic, const Parking *parking, TrafficPlayer player,
                long tick)
{
    World *world = traffic->world;
    Vec2 centre = player.car->pose.position;
    bool deciding = tick % DECISION_TICKS == 0;
    list_clear(crowd->dives);
    if (!vec2_within(centre, crowd->centre, SLACK))
        follow_player(crowd, world, centre);
    list_dangers(crowd, traffic, parking, player,
                 deciding ? CROWD_RANGE + 2 * SQUARE : CROWD_RECALL);
    if (deciding)
        decide(crowd,
               &(Surrounds){world, traffic, crowd->dangers, CROWD_RANGE, (double)tick * TICK},
               player.eye, tick);
    double close = crowd->dangers->reach + PARTY_SPREAD;
    bool watches_all = deciding || has_wild_car(traffic);
    list_each (party, crowd->parties) {
        bool watches = party->is_wary && (watches_all || vec2_within(party->members->pose.position,
                                                                     centre, CROWD_RECALL));
        for (int i = 0; i < party->count && party->is_out; i++) {
            Walker *walker = &party->members[i];
            walker_step(walker);
            if (watches || vec2_within(walker->pose.position, centre, close))
                keep_safe(crowd, world, walker);
        }
    }
}

double crowd_murmur(const Crowd *crowd, Vec2 position)
{
    const double earshot = 45, throng = 30; // metres, and walkers
    double heard = 0;
    list_each (party, crowd->parties)
        heard += party->is_out * party->count *
                 fmax(0, 1 - vec2_distance(party->members->pose.position, position) / earshot);
    return fmin(sqrt(heard / throng), 1);
}

void crowd_list(const Crowd *crowd, Walker **list)
{
    list_each (party, crowd->parties)
        for (int i = 0; i < party->count && party->is_out; i++)
            arrput(*list, party->members[i]);
}

void crowd_list_past(const Crowd *crowd, double time, Walker **list)
{
    long decision = (long)fmax(0, floor(time / DECISION_SECONDS));
    list_each (walker, crowd->past[decision % CROWD_MEMORY])
        arrput(*list, walker_after(*walker, time - (double)decision * DECISION_SECONDS));
}
