#include "traffic/route.h"

#include <assert.h>
#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/min_heap.h"
#include "traffic/exits.h"
#include "traffic/lane_path.h"
#include "world/corridor.h"

#define FIRST_REACH 16  // metres round a place, in which its roads are first sought
#define LAST_REACH 0.35 // share of the horizon
#define NO_NODE (-1)

// Metres from the start. Where tiles fill slowly, a search keeps to those round the car. That alone
// would lead it to the shore of every bay, so it also keeps to a corridor.
static const struct {
    double usual, slow;
} HORIZON = {.usual = 12500, .slow = 3000};

// Metres further from the destination than its nearest road, at which a route may end.
static const struct {
    double cheap; // to save a long way round
    double guide; // at most, for `route_find`
    double drive; // at most, for a car that has to stop somewhere
} SHORTFALL = {.cheap = 15, .guide = 25, .drive = 200};

// Each is worth so many metres of road.
static const struct {
    double turn, sharp_turn, u_turn;
    double no_room;                // to turn: a hairpin, or a U-turn with no turning circle
    double other_level;            // starting on a road above or below
    double off_road, single_track; // a metre of each
    double shortfall;              // more for each metre of it beyond `SHORTFALL.cheap`
    double kinds[ROAD_KIND_COUNT]; // likewise; under 1, the heuristic would overestimate
} COST = {.turn = 15,
          .sharp_turn = 150,
          .u_turn = 160,
          .no_room = 900,
          .other_level = 3000,
          .off_road = 4,
          .single_track = 3.8,
          .shortfall = 60,
          .kinds = {[ROAD_STREET] = 1.2,
                    [ROAD_AVENUE] = 1,
                    [ROAD_COUNTRY] = 1,
                    [ROAD_MOTORWAY] = 1,
                    [ROAD_SLIP] = 1,
                    [ROAD_SERVICE] = 3,
                    [ROAD_DIRT] = 3}};

// The heuristic is the straight distance, and a bias that falls at the end of a country road that
// leads nearer. So the way through each town is the best, but most towns are passed by: a long
// route is quick to find, and not always the shortest.
static const struct {
    double weight; // for each metre from the destination,
    double exact;  // beyond so many
    double town;   // metres gained within one town, after which it falls there too
} BIAS = {.weight = 0.6, .exact = 2500, .town = 1500};

// Where a lane passes nearest to the start or to the destination.
typedef struct {
    DirectedRoad road;
    Pose pose;
    double along, length; // metres of the lane
    double gap;           // metres to the place
    double height;        // metres
    double rate;          // the cost of each metre of the lane
} RoadAccess;

// Taking a road, or stopping on the road of the parent.
typedef struct {
    DirectedRoad road;
    int parent;
    double joined;   // metres along the road
    double cost;     // as far as the road's own start
    double estimate; // of the whole route: the cost and the heuristic
    double bias;     // included in the estimate
    bool is_stop;
    bool is_past_horizon; // the road leads to a tile that is too far off to search
    double after;         // metres of the road that lie beyond a stop
} Node;

typedef struct {
    World *world;
    Vec2 start, destination;
    RoadAccess nearest_goal;
    double most_shortfall; // metres
    Vec2i *corridor;       // a list, or NULL if it may enter any tile
    Node *nodes;           // a list
    HeapEntry *open;       // a list, of their negated indices
    GHashTable *closed;    // of the lane keys of roads that have been taken
} Search;

double route_horizon(const World *world)
{
    return world_source(world)->fills_slowly ? HORIZON.slow : HORIZON.usual;
}

static double cost_per_metre(const Road *road)
{
    return road_is_single_track(road) ? COST.single_track : COST.kinds[road->kind];
}

static RoadAccess access_to(World *world, DirectedRoad road, Vec2 place)
{
    Path lane = {0};
    path_add_roads(&lane, world, &road, 1);
    RoadAccess access = {road, .length = path_length(&lane)};
    access.along = path_project(&lane, place, 0, access.length);
    access.pose = path_pose(&lane, access.along);
    access.gap = vec2_distance(access.pose.position, place);
    access.height = path_at(&lane, access.along).height;
    access.rate = cost_per_metre(world_road(world, road.id));
    path_free(&lane);
    return access;
}

// Metres to the nearest of a list of roads, or INFINITY.
static double least_gap(World *world, const FeatureId *ids, Vec2 place)
{
    double least = INFINITY;
    list_each (id, ids)
        least = fmin(least, polyline_distance(world_road(world, *id)->points, place));
    return least;
}

// A new list of each way that may be driven along the nearest few roads.
static RoadAccess *accesses_near(World *world, Vec2 place)
{
    FeatureId *ids = NULL;
    // A search also finds a far road that only curves round the place.
    for (int reach = FIRST_REACH; reach <= route_horizon(world) * LAST_REACH; reach *= 2) {
        list_clear(ids);
        world_find_roads(world, aabb_around(place, reach), &ids);
        if (least_gap(world, ids, place) <= M_SQRT2 * reach)
            break;
    }
    RoadAccess *accesses = NULL;
    list_each (id, ids)
        for (int reversed = 0; reversed < 2; reversed++)
            if (lane_count(world, (DirectedRoad){*id, reversed}) > 0)
                arrput(accesses, access_to(world, (DirectedRoad){*id, reversed}, place));
    arrfree(ids);
    return accesses;
}

// Its gap is INFINITY if there is no road within some kilometres.
static RoadAccess nearest_access(World *world, Vec2 place)
{
    RoadAccess nearest = {.gap = INFINITY}, *accesses = accesses_near(world, place);
    list_each (access, accesses)
        if (access->gap < nearest.gap)
            nearest = *access;
    arrfree(accesses);
    return nearest;
}

static bool is_far(const World *world, Vec2i tile, Vec2 start)
{
    return world_tile_distance(world, tile, start) > route_horizon(world);
}

// The roads at a far destination need not be known in order to head for it.
static RoadAccess goal_for(World *world, Vec2 start, Vec2 destination)
{
    if (world_source(world)->fills_slowly &&
        is_far(world, world_tile_coords(world, destination), start))
        return (RoadAccess){.pose.position = destination};
    return nearest_access(world, destination);
}

static double distance_left(const Search *search, Vec2 from)
{
    return vec2_distance(from, search->nearest_goal.pose.position);
}

static double bias_at(const Search *search, Vec2 from)
{
    return BIAS.weight * fmax(0, distance_left(search, from) - BIAS.exact);
}

static void open_node(Search *search, Node node)
{
    arrput(search->nodes, node);
    // Negated, so that among equals the later comes first: it is further along.
    heap_push(&search->open, (HeapEntry){node.estimate, 1 - (int)arrlen(search->nodes)});
}

// False if the road has been taken already. One that was joined part of the way along is not
// closed, since the destination may lie behind the start.
static bool close_node(Search *search, const Node *node)
{
    uint64_t key = lane_key((Lane){node->road});
    return node->parent == NO_NODE || g_hash_table_add(search->closed, g_memdup2(&key, sizeof key));
}

static bool is_closed(const Search *search, DirectedRoad road)
{
    uint64_t key = lane_key((Lane){road});
    return g_hash_table_contains(search->closed, &key);
}

static double turn_cost(const Search *search, const Node *node, const Junction *junction,
                        const JunctionArm *exit)
{
    Turn turn = junction_turn(junction_arm(junction, road_reverse(node->road)), exit);
    if (turn == TURN_BACK)
        return road_outlook(search->world, node->road, VEHICLE_COUPE) == OUTLOOK_TURNING_CIRCLE
                   ? COST.u_turn
                   : COST.no_room;
    const DirectedRoad *before = node->parent == NO_NODE ? NULL : &search->nodes[node->parent].road;
    Bend bend = exit_bend(search->world, before, node->road, exit->road);
    if (bend != BEND_EASY)
        return bend == BEND_SHARP ? COST.sharp_turn : COST.no_room;
    return turn == TURN_NONE ? 0 : COST.turn;
}

// -1 for a tile that is not in it.
static ptrdiff_t place_in_corridor(const Search *search, Vec2i tile)
{
    list_each (listed, search->corridor)
        if (vec2i_equal(*listed, tile))
            return listed - search->corridor;
    return -1;
}

// The tile that a road leads to from a junction, found without filling that tile.
static Vec2i tile_beyond(World *world, const Junction *junction, DirectedRoad exit)
{
    if (!vec2i_equal(exit.id.tile, junction->id.tile))
        return exit.id.tile;
    const Road *road = world_road(world, exit.id);
    return exit.reversed ? road->from.tile : road->to.tile;
}

// Whether an exit keeps to the tiles that the search may use.
typedef enum { EXIT_OPEN, EXIT_PAST_HORIZON, EXIT_OFF_CORRIDOR } ExitCheck;

static ExitCheck check_exit(const Search *search, const Junction *junction, DirectedRoad exit)
{
    if (!search->corridor)
        return EXIT_OPEN;
    Vec2i here = junction->id.tile, beyond = tile_beyond(search->world, junction, exit);
    const RoadAccess *goal = &search->nearest_goal;
    if (vec2i_equal(here, beyond) || (goal->length > 0 && feature_id_equal(exit.id, goal->road.id)))
        return EXIT_OPEN;
    if (place_in_corridor(search, beyond) != place_in_corridor(search, here) + 1)
        return EXIT_OFF_CORRIDOR;
    return is_far(search->world, beyond, search->start) ? EXIT_PAST_HORIZON : EXIT_OPEN;
}

static void open_exits(Search *search, int parent, double cost)
{
    DirectedRoad road = search->nodes[parent].road;
    bool between_towns = world_road(search->world, road.id)->kind == ROAD_COUNTRY;
    const Junction *junction = world_road_end(search->world, road);
    double bias = bias_at(search, junction->position);
    if (!between_towns)
        bias = fmin(search->nodes[parent].bias, bias + BIAS.weight * BIAS.town);
    double rest = distance_left(search, junction->position) + bias;
    int ways_on = 0;
    list_each (exit, junction->arms)
        ways_on += check_exit(search, junction, exit->road) != EXIT_OPEN ||
                   lane_count(search->world, exit->road) > 0;
    list_each (exit, junction->arms) {
        ExitCheck check = check_exit(search, junction, exit->road);
        if (check == EXIT_PAST_HORIZON)
            open_node(search,
                      (Node){exit->road, parent, .estimate = cost + rest, .is_past_horizon = true});
        if (check != EXIT_OPEN || lane_count(search->world, exit->road) == 0 ||
            is_closed(search, exit->road) ||
            (ways_on > 1 && directed_road_equal(exit->road, road_reverse(road))))
            continue;
        double turned = cost + turn_cost(search, &search->nodes[parent], junction, exit);
        open_node(search, (Node){exit->road, parent, .cost = turned, .estimate = turned + rest,
                                 .bias = bias});
    }
}

// Metres of shortfall that cost little. A short cut from another road must be open ground.
static double cheap_shortfall(const Search *search, const RoadAccess *goal)
{
    const double room = 1.5; // metres
    Vec2 from = goal->pose.position, to = search->destination;
    bool open =
        feature_id_equal(goal->road.id, search->nearest_goal.road.id) ||
        (goal->gap > 0 && goal->gap < search->nearest_goal.gap + SHORTFALL.guide &&
         world_strip_is_clear(search->world, from, to, vec2_unit(vec2_sub(to, from)), room));
    return open ? SHORTFALL.cheap : 0;
}

// Opens a node for ending the route on a road, if that comes near enough to the destination.
static void open_stop(Search *search, int parent)
{
    Node node = search->nodes[parent];
    if (aabb_distance(world_road(search->world, node.road.id)->bounds, search->destination) >
        search->nearest_goal.gap + search->most_shortfall)
        return;
    RoadAccess goal = access_to(search->world, node.road, search->destination);
    double shortfall = goal.gap - search->nearest_goal.gap;
    if (goal.along < node.joined || shortfall > search->most_shortfall)
        return;
    double cost = node.cost + goal.along * goal.rate + COST.off_road * shortfall +
                  COST.shortfall * fmax(0, shortfall - cheap_shortfall(search, &goal));
    open_node(search, (Node){node.road, parent, .estimate = cost, .is_stop = true,
                             .after = goal.length - goal.along});
}

static void expand(Search *search, int index)
{
    open_stop(search, index);
    const Road *road = world_road(search->world, search->nodes[index].road.id);
    open_exits(search, index, search->nodes[index].cost + road->length * cost_per_metre(road));
}

static bool is_past_horizon(const Search *search, const Node *node)
{
    if (search->corridor)
        return node->is_past_horizon;
    Vec2 position = world_road_start(search->world, node->road)->position;
    return node->parent != NO_NODE &&
           vec2_distance(position, search->start) > route_horizon(search->world);
}

// The last node of the route, or NULL if there is none.
static const Node *run_search(Search *search)
{
    while (arrlen(search->open) > 0) {
        int index = -heap_pop(search->open).item;
        assert(index >= 0 && index < arrlen(search->nodes));
        const Node *node = &search->nodes[index];
        if (node->is_stop || is_past_horizon(search, node))
            return node;
        if (close_node(search, node))
            expand(search, index);
    }
    return NULL;
}

static Route trace_back(const Node *nodes, const Node *last)
{
    Route route = {.after = last->after, .is_partial = !last->is_stop};
    for (int i = last->parent; i != NO_NODE; i = nodes[i].parent) {
        arrins(route.roads, 0, nodes[i].road);
        route.before = nodes[i].joined;
    }
    return route;
}

// Takes over the list of lanes by which the route may begin.
static Route find(World *world, Pose start, double height, RoadAccess *starts, Vec2 destination,
                  double most_shortfall)
{
    Search search = {.world = world,
                     .start = start.position,
                     .destination = destination,
                     .most_shortfall = most_shortfall,
                     .nearest_goal = goal_for(world, start.position, destination),
                     .closed = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    if (world_source(world)->find_exits)
        search.corridor = corridor_find(world, start.position, search.nearest_goal.pose.position);
    list_each (access, starts) {
        double turned = fabs(angle_between(start.heading, access->pose.heading)) / M_PI;
        double slack = road_level_slack(world_road(world, access->road.id), access->gap);
        double cost = COST.off_road * access->gap + COST.u_turn * turned * turned +
                      (fabs(access->height - height) > SAME_LEVEL + slack) * COST.other_level;
        open_node(&search, (Node){access->road, NO_NODE, .joined = access->along,
                                  .cost = cost - access->along * access->rate,
                                  .bias = bias_at(&search, start.position)});
    }
    const Node *last = isfinite(search.nearest_goal.gap) ? run_search(&search) : NULL;
    Route route = last ? trace_back(search.nodes, last) : (Route){0};

    arrfree(starts);
    arrfree(search.corridor);
    arrfree(search.nodes);
    arrfree(search.open);
    g_hash_table_destroy(search.closed);
    return route;
}

Route route_find(World *world, Pose start, double height, Vec2 destination)
{
    return find(world, start, height, accesses_near(world, start.position), destination,
                SHORTFALL.guide);
}

Route route_find_from_road(World *world, DirectedRoad first, Vec2 start, Vec2 destination)
{
    RoadAccess *starts = NULL;
    arrput(starts, access_to(world, first, start));
    return find(world, starts->pose, starts->height, starts, destination, SHORTFALL.drive);
}
