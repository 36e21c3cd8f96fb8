#include "city/events/street_routes.h"

#include <glib.h>

#include "city/events/route_themes.h"
#include "city/events/route_walk.h"
#include "city/events/street_course.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "traffic/exits.h"
#include "traffic/lane_path.h"
#include "traffic/route.h"
#include "world/world_def.h"

#define GOOD_TRIES 8      // routes that are compared
#define GOOD_GETAWAYS 2   // likewise, since each takes a search
#define HIDEOUT_SHARE 0.4 // of the way along its road
#define MAX_TRIES 40
#define REACH 2600.0 // metres beyond a town's bounds that a route may go

// Metres. A race takes the quickest car over a minute, and the bus under four.
static const struct {
    double race, slack; // from the start to the finish: the least, and how much more it may be
    double lead;        // the most from the start to the road that a sprint is named after
    double chase, short_chase; // the least; in a small town
} LENGTH = {.race = 2300, .slack = 500, .lead = 900, .chase = 2600, .short_chase = 900};

// Metres.
static const struct {
    double junction, other, player; // from each, at least
    double opener;         // from the player, at most, of the road that the first event grows from
    double grid, bend;     // behind it, in which the road may turn by so many radians
    double step, furthest; // along a route, in search of a place
} MARKER = {.junction = 14,
            .other = 70,
            .player = 90,
            .opener = 300,
            .grid = 40,
            .bend = 0.35,
            .step = 10,
            .furthest = 420};

// Factors on the appeal of a road.
static const struct {
    double kinds[ROAD_KIND_COUNT];
    double single_track, featured, used;
    double wide; // metres, from which a road is liked no more
} APPEAL = {.kinds = {[ROAD_STREET] = 1,
                      [ROAD_AVENUE] = 1.15,
                      [ROAD_COUNTRY] = 0.75,
                      [ROAD_MOTORWAY] = 1,
                      [ROAD_SLIP] = 1,
                      [ROAD_SERVICE] = 0.1,
                      [ROAD_DIRT] = 0.4},
            .single_track = 0.4,
            .featured = 2,
            .used = 0.55,
            .wide = 9};

typedef struct {
    World *world;
    const Town *town;
    const TownEvent *earlier;
    Random *random;
    TownEventKind kind;
    RouteTheme theme;
    int tries;           // so far
    bool began_well;     // one of the first few found a route
    bool is_desperate;   // any route will do
    bool is_opener;      // the first of the home town, which starts just ahead of the player
    FeatureId *anchors;  // a list of the roads that a route may be grown from
    GHashTable *appeals; // of the roads that have been rated, by the keys of their ids
} RoutePlanner;

// ---- What makes a good road

static int times_used(const RoutePlanner *planner, FeatureId id)
{
    int count = 0;
    list_each (event, planner->earlier)
        list_each (road, event->roads)
            count += feature_id_equal(road->id, id);
    return count;
}

static double appeal_of(void *context, const Road *road)
{
    RoutePlanner *planner = context;
    uint64_t key = feature_id_key(road->id);
    const double *known = g_hash_table_lookup(planner->appeals, &key);
    if (known)
        return *known;
    double appeal = APPEAL.kinds[road->kind] * pow(fmin(1, road->width / APPEAL.wide), 1.5) *
                    pow(APPEAL.used, times_used(planner, road->id));
    appeal *= road_is_single_track(road) ? APPEAL.single_track : 1;
    appeal *= road_has_theme(planner->world, road, planner->theme) ? APPEAL.featured : 1;
    g_hash_table_insert(planner->appeals, g_memdup2(&key, sizeof key),
                        g_memdup2(&appeal, sizeof appeal));
    return appeal;
}

// `outskirts` is the metres from the town within which it must begin.
static bool suits_anchor(const RoutePlanner *planner, const Road *road, double outskirts)
{
    const Town *town = planner->town;
    Vec2 begins = road->points[0];
    return !road_is_minor(road) && !road_is_single_track(road) && !road->roundabout &&
           ((vec2i_equal(road->from.tile, town->id.tile) &&
             vec2i_equal(road->to.tile, town->id.tile)) ||
            !world_source(planner->world)->fills_slowly) &&
           aabb_distance(town->bounds, begins) <= outskirts &&
           aabb_distance(aabb_around(town->centre, TOWN_EVENTS_RADIUS), begins) <= outskirts;
}

// A theme that no road has is dropped.
static void find_anchors(RoutePlanner *planner)
{
    World *world = planner->world;
    Vec2 start = world_source(world)->start.position;
    list_each (road, world_tile(world, planner->town->id.tile)->roads) {
        bool suits =
            planner->theme == THEME_NONE
                ? suits_anchor(planner, road, 0) &&
                      (road_is_urban(road) || (planner->is_desperate && !road_is_fast(road)))
                : suits_anchor(planner, road, EVENTS_OUTSKIRTS / 2) &&
                      road_has_theme(world, road, planner->theme);
        if (suits && (!planner->is_opener || vec2_within(road->points[0], start, MARKER.opener)))
            arrput(planner->anchors, road->id);
    }
    if (planner->anchors || planner->theme == THEME_NONE)
        return;
    planner->theme = THEME_NONE;
    find_anchors(planner);
}

// The first event lies straight ahead of the player, if that street leads anywhere.
static bool runs_from_start(const RoutePlanner *planner)
{
    return planner->is_opener && (planner->tries < GOOD_TRIES || planner->began_well);
}

// The longer of two, so that a long bridge or a pass is favoured.
static bool draw_anchor(RoutePlanner *planner, DirectedRoad *anchor)
{
    World *world = planner->world;
    const WorldSource *source = world_source(world);
    if (runs_from_start(planner))
        return lane_nearest(world, source->start, ANY_LEVEL, anchor, &(Pose){0});
    if (!planner->anchors)
        return false;
    int last = (int)arrlen(planner->anchors) - 1;
    const Road *first = world_road(world, planner->anchors[random_int(planner->random, 0, last)]);
    const Road *second = world_road(world, planner->anchors[random_int(planner->random, 0, last)]);
    const Road *road = first->length > second->length ? first : second;
    *anchor = (DirectedRoad){road->id, road->lanes[0] == 0 || (road->lanes[1] > 0 &&
                                                               random_chance(planner->random, 50))};
    return true;
}

// ---- One route

static double length_of(World *world, const DirectedRoad *roads)
{
    double length = 0;
    list_each (road, roads)
        length += world_road(world, road->id)->length;
    return length;
}

static bool suits_marker(const RoutePlanner *planner, const Road *road, double along, Vec2 position)
{
    if (road_is_fast(road) || road->roundabout ||
        fmin(along, road->length - along) < MARKER.junction ||
        aabb_distance(planner->town->bounds, position) > EVENTS_OUTSKIRTS ||
        vec2_within(position, world_source(planner->world)->start.position, MARKER.player))
        return false;
    list_each (event, planner->earlier)
        if (vec2_within(position, event->pose.position, MARKER.other))
            return false;
    return true;
}

// At the first good place from so many metres along the route.
static bool place_marker(const RoutePlanner *planner, TownEvent *event, double from)
{
    Path line = {0};
    list_each (leg, event->roads)
        path_add_centre_line(&line, world_road(planner->world, leg->id), leg->reversed);
    line.closed = event->kind == EVENT_CIRCUIT;
    g_assert(event->roads);
    const DirectedRoad *leg = event->roads;
    double begin = 0;
    bool found = false;
    for (int step = 0;
         !found && step * MARKER.step < fmin(path_length(&line) - from, MARKER.furthest); step++) {
        double at = from + step * MARKER.step;
        while (leg < &arrlast(event->roads) &&
               begin + world_road(planner->world, leg->id)->length <= at)
            begin += world_road(planner->world, (leg++)->id)->length;
        event->pose = path_pose(&line, at);
        event->height = path_at(&line, at).height;
        event->start = at;
        double bend =
            angle_between(path_pose(&line, at - MARKER.grid).heading, event->pose.heading);
        found = (fabs(bend) < MARKER.bend || planner->tries >= MAX_TRIES - GOOD_TRIES) &&
                suits_marker(planner, world_road(planner->world, leg->id), at - begin,
                             event->pose.position);
    }
    path_free(&line);
    return found;
}

static RouteWalk walk_of(RoutePlanner *planner, double shortest, double longest)
{
    return (RouteWalk){planner->world,
                       planner->random,
                       appeal_of,
                       planner,
                       aabb_grow(planner->town->bounds, REACH),
                       shortest,
                       longest};
}

// Checkpoints lie round a loop too, so that no order of them is much shorter.
static bool grow_loop(RoutePlanner *planner, TownEvent *event)
{
    bool may_be_short = planner->is_desperate || planner->town->character != TOWN_CITY;
    bool is_circuit = planner->kind == EVENT_CIRCUIT;
    int laps = is_circuit ? random_int(planner->random, 1 + (planner->theme == THEME_NONE),
                                       may_be_short ? 4 : 2)
                          : 1;
    double unraced = is_circuit ? 0 : STREET_LEAD_IN + STREET_RUN_OFF;
    double so_far = length_of(planner->world, event->roads);
    RouteWalk walk = walk_of(planner, LENGTH.race / laps + unraced - so_far,
                             (LENGTH.race + LENGTH.slack) / laps + unraced - so_far);
    walk.closes = true;
    if (!route_walk(&walk, &event->roads) ||
        !place_marker(planner, event, is_circuit ? 0 : STREET_LEAD_IN))
        return false;
    event->laps = laps;
    event->length =
        length_of(planner->world, event->roads) - (is_circuit ? 0 : event->start + STREET_RUN_OFF);
    return true;
}

static bool grow_open(RoutePlanner *planner, TownEvent *event)
{
    World *world = planner->world;
    double from = STREET_LEAD_IN;
    if (runs_from_start(planner)) {
        Vec2 begins = world_road_start(world, *event->roads)->position;
        from = fmax(from,
                    vec2_distance(begins, world_source(world)->start.position) + 2 * MARKER.player);
    } else if (planner->theme != THEME_NONE) {
        double lead = random_real(planner->random, 2 * STREET_LEAD_IN, LENGTH.lead);
        RouteWalk back = walk_of(planner, lead, 2 * LENGTH.lead);
        back.backwards = true;
        route_walk(&back, &event->roads);
    }
    double so_far = length_of(world, event->roads);
    RouteWalk walk =
        walk_of(planner, from + MARKER.furthest + LENGTH.race + STREET_RUN_OFF - so_far, INFINITY);
    if (!route_walk(&walk, &event->roads) || !place_marker(planner, event, from))
        return false;
    event->laps = 1;
    event->length = fmin(length_of(world, event->roads) - event->start - STREET_RUN_OFF,
                         LENGTH.race + random_real(planner->random, 0, LENGTH.slack));
    return true;
}

static bool can_be_raced(World *world, const DirectedRoad *roads)
{
    for (ptrdiff_t i = 1; i < arrlen(roads); i++)
        if (feature_id_equal(roads[i].id, roads[i - 1].id) ||
            exit_bend(world, i > 1 ? &roads[i - 2] : NULL, roads[i - 1], roads[i]) == BEND_HAIRPIN)
            return false;
    return roads != NULL;
}

// One of the furthest of the tile's roads from a place, within so many metres of the town. `share`
// says where along each to measure.
static const Road *far_road(RoutePlanner *planner, Vec2 from, double outskirts, double share)
{
    const Road *far = NULL;
    double furthest = 0;
    list_each (road, world_tile(planner->world, planner->town->id.tile)->roads) {
        double distance = vec2_distance(polyline_point(road->points, share * road->length), from);
        if (distance > furthest && distance < LENGTH.race &&
            suits_anchor(planner, road, outskirts) && !road_is_fast(road) &&
            random_chance(planner->random, 30)) {
            furthest = distance;
            far = road;
        }
    }
    return far;
}

// A chase takes the best way across the town, which is the one that the player is shown.
static bool grow_getaway(RoutePlanner *planner, TownEvent *event)
{
    World *world = planner->world;
    const double unraced = STREET_LEAD_IN + STREET_RUN_OFF;
    double least =
        lerp(LENGTH.chase, LENGTH.short_chase, pow((double)planner->tries / MAX_TRIES, 3));
    const Road *first = far_road(planner, world_road_start(world, *event->roads)->position,
                                 EVENTS_OUTSKIRTS / 2, 0);
    const Road *last =
        first ? far_road(planner, first->points[0], EVENTS_OUTSKIRTS, HIDEOUT_SHARE) : NULL;
    if (!last)
        return false;
    Vec2 start = first->points[0], end = arrlast(first->points),
         hideout = polyline_point(last->points, HIDEOUT_SHARE * last->length);
    if (vec2_within(start, hideout, least / M_SQRT2))
        return false;
    bool reversed =
        first->lanes[0] == 0 ||
        (first->lanes[1] > 0 && vec2_distance(start, hideout) < vec2_distance(end, hideout));
    *event->roads = (DirectedRoad){first->id, reversed};
    Route route = route_find_from_road(world, *event->roads, reversed ? end : start, hideout);
    arrfree(event->roads);
    event->roads = route.roads;
    if (length_of(world, route.roads) < least + unraced || !can_be_raced(world, route.roads) ||
        !place_marker(planner, event, STREET_LEAD_IN))
        return false;
    event->laps = 1;
    event->length = fmin(length_of(world, event->roads) - event->start - STREET_RUN_OFF,
                         LENGTH.race + LENGTH.slack);
    return event->length >= least;
}

static bool grow(RoutePlanner *planner, TownEvent *event)
{
    if (event->kind == EVENT_CHASE)
        return grow_getaway(planner, event);
    bool loops = event->kind == EVENT_CIRCUIT ||
                 (event->kind == EVENT_CHECKPOINTS && !planner->is_desperate);
    return loops ? grow_loop(planner, event) : grow_open(planner, event);
}

// The share of a route's length that straight lines between its checkpoints would be. Where any way
// will do, a low one would make the medals too easy.
static double directness(World *world, const TownEvent *event)
{
    Path line = street_route_line(world, event);
    int legs = street_checkpoint_count(event->kind);
    double straight = 0, length = path_length(&line);
    for (int i = 0; i < legs; i++)
        straight += vec2_distance(path_at(&line, length * i / legs).position,
                                  path_at(&line, length * (i + 1) / legs).position);
    path_free(&line);
    return straight / length;
}

// The mean appeal of what is raced, and more for having enough turns and no short cut.
static double score_of(RoutePlanner *planner, const TownEvent *event)
{
    const double turns_wanted = 7, worth = 0.6;
    bool is_closed = event->kind == EVENT_CIRCUIT;
    double from = is_closed ? 0 : event->start, to = from + event->length, begin = 0, sum = 0;
    int turns = 0;
    list_each (leg, event->roads) {
        const Road *road = world_road(planner->world, leg->id);
        double raced = fmax(0, fmin(to, begin + road->length) - fmax(from, begin));
        sum += raced * appeal_of(planner, road);
        turns += raced > 0 && leg > event->roads &&
                 vec2_dot(road_arrival(planner->world, leg[-1]),
                          road_departure(planner->world, *leg)) < M_SQRT1_2;
        begin += road->length;
    }
    return (event->kind == EVENT_CHECKPOINTS ? 3 * directness(planner->world, event) : 0) +
           sum / event->length +
           worth * fmax(0, 1 - fabs(turns * event->laps - turns_wanted) / (2 * turns_wanted));
}

// For when nothing has come of half the tries.
static void lower_sights(RoutePlanner *planner)
{
    planner->is_opener = false;
    planner->is_desperate = true;
    planner->theme = THEME_NONE;
    g_hash_table_remove_all(planner->appeals);
    arrfree(planner->anchors);
    find_anchors(planner);
}

bool street_route_plan(World *world, const Town *town, const TownEvent *earlier, int number,
                       G_GNUC_UNUSED int failures, Random *random, TownEvent *event)
{
    RoutePlanner planner = {world,
                            town,
                            earlier,
                            random,
                            event->kind,
                            route_theme_of(event->kind, number),
                            .appeals =
                                g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free),
                            .is_opener = !earlier && world_is_home_town(world, town)};
    find_anchors(&planner);
    double best = 0;
    int enough = event->kind == EVENT_CHASE ? GOOD_GETAWAYS : GOOD_TRIES;
    for (int good = 0; planner.tries < MAX_TRIES && good < enough; planner.tries++) {
        if (planner.tries == MAX_TRIES / 2 && good == 0)
            lower_sights(&planner);
        TownEvent trial = *event;
        trial.roads = NULL;
        DirectedRoad anchor;
        if (!draw_anchor(&planner, &anchor))
            continue;
        arrput(trial.roads, anchor);
        bool found = grow(&planner, &trial);
        double score = found ? score_of(&planner, &trial) : 0;
        good += found;
        planner.began_well |= found && planner.tries < GOOD_TRIES;
        if (score > best) {
            best = score;
            town_event_free(event);
            *event = trial;
        } else {
            town_event_free(&trial);
        }
    }
    if (best > 0) {
        route_theme_apply(event, number, planner.theme, world, town, earlier);
        event->rivals = event->kind > EVENT_CIRCUIT ? 0 : town->character == TOWN_VILLAGE ? 3 : 5;
    }
    arrfree(planner.anchors);
    g_hash_table_destroy(planner.appeals);
    return best > 0;
}
