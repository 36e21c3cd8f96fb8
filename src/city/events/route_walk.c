#include "city/events/route_walk.h"

#include "core/list.h"
#include "traffic/exits.h"

#define MAX_STEPS 260
#define MAX_EXITS 8
#define WINDING 1.25 // metres by road for each metre in a straight line

// Factors on the chance of taking an exit.
static const struct {
    double early_turn, sharp_turn, homeward;
    double straight; // metres of it from which a turn is as likely as going on
} CHOICE = {.early_turn = 0.08, .sharp_turn = 0.1, .homeward = 12, .straight = 220};

typedef struct {
    const RouteWalk *walk;
    DirectedRoad *roads; // a list, in the order of the search
    FeatureId *visited;  // a list of junctions
    FeatureId home;
    Vec2 home_position;
    int steps;
} WalkSearch;

typedef struct {
    DirectedRoad road;
    double weight;
    bool is_turn;
} WalkExit;

static void reverse_roads(DirectedRoad *roads)
{
    for (ptrdiff_t i = 0, j = arrlen(roads) - 1; i <= j; i++, j--) {
        DirectedRoad first = roads[i];
        roads[i] = road_reverse(roads[j]);
        roads[j] = road_reverse(first);
    }
}

static bool has_visited(const WalkSearch *search, FeatureId junction)
{
    list_each (visited, search->visited)
        if (feature_id_equal(*visited, junction))
            return true;
    return false;
}

// 0 if it cannot be taken. `length` is the metres so far, and `straight` those since a turn.
static WalkExit rate_exit(const WalkSearch *search, DirectedRoad next, double length,
                          double straight)
{
    const RouteWalk *walk = search->walk;
    World *world = walk->world;
    WalkExit exit = {next};
    DirectedRoad last = arrlast(search->roads);
    // No frame may wait for another tile.
    bool is_slow = world_source(world)->fills_slowly;
    if (feature_id_equal(next.id, last.id) || (is_slow && !vec2i_equal(next.id.tile, last.id.tile)))
        return exit;
    const Road *road = world_road(world, next.id);
    FeatureId end = next.reversed ? road->from : road->to;
    Vec2 there = next.reversed ? road->points[0] : arrlast(road->points);
    length += road->length;
    bool is_home = walk->closes && length >= walk->shortest && feature_id_equal(end, search->home);
    double to_home = WINDING * vec2_distance(there, search->home_position);
    if ((is_slow && !vec2i_equal(end.tile, last.id.tile)) ||
        road->lanes[next.reversed != walk->backwards] == 0 ||
        (!is_home && has_visited(search, end)) || aabb_distance(walk->area, there) > 0 ||
        length + walk->closes * to_home > walk->longest)
        return exit;

    size_t count = arrlenu(search->roads);
    Bend bend = exit_bend(world, count > 1 ? &search->roads[count - 2] : NULL, last, next);
    if (bend == BEND_HAIRPIN ||
        (is_home && exit_bend(world, &last, next, search->roads[0]) == BEND_HAIRPIN))
        return exit;
    Vec2 departure = road_departure(world, next);
    exit.is_turn = vec2_dot(road_arrival(world, last), departure) < M_SQRT1_2;
    exit.weight = pow(walk->appeal(walk->context, road), 2);
    if (exit.is_turn)
        exit.weight *= lerp(CHOICE.early_turn, 1, smoothstep(0, CHOICE.straight, straight));
    if (bend == BEND_SHARP)
        exit.weight *= CHOICE.sharp_turn;
    if (walk->closes && length + to_home > walk->shortest) {
        Vec2 here = next.reversed ? arrlast(road->points) : road->points[0];
        if (WINDING * vec2_distance(here, search->home_position) > to_home)
            exit.weight *= CHOICE.homeward;
    }
    return exit;
}

// Takes one out of the array, by their weights.
static WalkExit draw_exit(Random *random, WalkExit *exits, int count)
{
    double total = 0;
    for (int i = 0; i < count; i++)
        total += exits[i].weight;
    double drawn = random_real(random, 0, total);
    int chosen = 0;
    while (chosen < count - 1 && (drawn -= exits[chosen].weight) > 0)
        chosen++;
    WalkExit exit = exits[chosen];
    exits[chosen] = exits[count - 1];
    return exit;
}

// Depth first.
static bool walk_on(WalkSearch *search, double length, double straight)
{
    const RouteWalk *walk = search->walk;
    const Junction *junction = world_road_end(walk->world, arrlast(search->roads));
    if (walk->closes ? feature_id_equal(junction->id, search->home) : length >= walk->shortest)
        return true;
    arrput(search->visited, junction->id);
    WalkExit exits[MAX_EXITS];
    int count = 0;
    list_each (arm, junction->arms) {
        WalkExit exit = rate_exit(search, arm->road, length, straight);
        if (exit.weight > 0 && count < MAX_EXITS)
            exits[count++] = exit;
    }
    for (; count > 0 && search->steps++ < MAX_STEPS; count--) {
        WalkExit exit = draw_exit(walk->random, exits, count);
        double more = world_road(walk->world, exit.road.id)->length;
        arrput(search->roads, exit.road);
        if (walk_on(search, length + more, more + (exit.is_turn ? 0 : straight)))
            return true;
        (void)arrpop(search->roads);
    }
    (void)arrpop(search->visited);
    return false;
}

bool route_walk(const RouteWalk *walk, DirectedRoad **roads)
{
    g_assert(*roads);
    if (walk->backwards)
        reverse_roads(*roads);
    const Junction *home = world_road_start(walk->world, **roads);
    WalkSearch search = {
        .walk = walk, .roads = *roads, .home = home->id, .home_position = home->position};
    list_each (road, search.roads)
        arrput(search.visited, world_road_start(walk->world, *road)->id);
    bool found = walk_on(&search, 0, CHOICE.straight);
    arrfree(search.visited);
    *roads = search.roads;
    if (walk->backwards)
        reverse_roads(*roads);
    return found;
}
