#include "city/tour.h"

#include <glib.h>

#include "core/list.h"
#include "traffic/exits.h"
#include "traffic/route.h"

#define FIRST_WAYPOINTS 2 // in the town where it takes over
#define DOWNTOWN 190.0    // metres from the centre
#define SNAP 130.0        // metres from a place, within which a junction stands for it

static const struct {
    int candidates;
    double nearest, furthest; // metres from the end of the route
    double fresh;    // metres from all that it has seen, beyond which a place is no fresher
    double junction; // metres of that which each junction round a place is worth,
    int junctions;   // up to so many
} SIGHT = {.candidates = 16,
           .nearest = 250,
           .furthest = 1100,
           .fresh = 700,
           .junction = 12,
           .junctions = 25};

static const struct {
    double reach;   // metres along either axis
    double fresh;   // metres from all that it has seen, beyond which a town is no fresher
    double thrift;  // metres of that which each metre away costs
    double whim;    // metres of that which chance may add
    double arrived; // metres from the centre
    int legs;       // further routes that it plans towards one, since each may stop short
} NEXT_TOWN = {.reach = 2400, .fresh = 1000, .thrift = 0.3, .whim = 400, .arrived = 200, .legs = 5};

Tour tour_new(World *world, DirectedRoad first, VehicleKind kind)
{
    Vec2 here = world_road_end(world, first)->position;
    return (Tour){.kind = kind,
                  .random = {world_source(world)->seed},
                  .waypoints_left = FIRST_WAYPOINTS,
                  .waypoint_direction = vec2_scale(road_arrival(world, first), -1),
                  .seen = {world_town_at(world, here)->centre},
                  .sights = 1};
}

void tour_resume(Tour *tour)
{
    tour->waypoints_left = tour->legs_left = 0;
}

static bool is_on_a_through_street(World *world, const Junction *junction)
{
    int streets = 0;
    list_each (arm, junction->arms) {
        const Road *road = world_road(world, arm->road.id);
        streets += !road_is_minor(road) && !road_is_single_track(road) &&
                   road->kind != ROAD_MOTORWAY && lane_count(world, arm->road) > 0 &&
                   road_outlook(world, arm->road, VEHICLE_COUPE) == OUTLOOK_THROUGH;
    }
    return streets >= 2;
}

// Moves a place to the nearest junction worth driving to. Returns how many junctions of any sort
// are near, or 0 if none will do.
static int snap_to_junction(World *world, Vec2 *place)
{
    FeatureId *ids = NULL;
    world_find_junctions(world, aabb_around(*place, SNAP), &ids);
    Vec2 wanted = *place;
    double least = INFINITY;
    list_each (id, ids) {
        const Junction *junction = world_junction(world, *id);
        double distance = vec2_distance(junction->position, wanted);
        if (distance < least && is_on_a_through_street(world, junction)) {
            least = distance;
            *place = junction->position;
        }
    }
    int count = isfinite(least) ? (int)arrlen(ids) : 0;
    arrfree(ids);
    return count;
}

// How many roads of a route come before a sharp turn, or before it leaves the proper roads.
static ptrdiff_t easy_part(World *world, const DirectedRoad *roads)
{
    bool is_proper = false;
    for (ptrdiff_t i = 1; i < arrlen(roads); i++) {
        const Road *from = world_road(world, roads[i - 1].id), *to = world_road(world, roads[i].id);
        is_proper =
            is_proper || (!road_is_minor(from) &&
                          road_outlook(world, roads[i - 1], VEHICLE_COUPE) == OUTLOOK_THROUGH);
        if (is_proper && (road_is_minor(to) || exit_bend(world, i > 1 ? &roads[i - 2] : NULL,
                                                         roads[i - 1], roads[i]) != BEND_EASY))
            return i;
    }
    return arrlen(roads);
}

static void extend_to_junction(World *world, DirectedRoad **route, Vec2 junction)
{
    DirectedRoad last = arrlast(*route);
    Route found =
        route_find_from_road(world, last, world_road_end(world, last)->position, junction);
    ptrdiff_t count = arrlen(found.roads);
    // It may end just inside a road that leaves the junction.
    if (count > 0 && found.after > world_road(world, arrlast(found.roads).id)->length / 2)
        count--;
    count = MIN(count, easy_part(world, found.roads));
    while (count > 1 &&
           road_outlook(world, found.roads[count - 1], VEHICLE_COUPE) != OUTLOOK_THROUGH)
        count--;
    for (ptrdiff_t i = 1; i < count; i++)
        arrput(*route, found.roads[i]);
    arrfree(found.roads);
}

// Opposite corners of downtown, so that the way between them runs through it.
static bool choose_waypoint(Tour *tour, World *world, const Town *town, Vec2 *place)
{
    tour->waypoints_left--;
    tour->waypoint_direction = vec2_scale(tour->waypoint_direction, -1);
    *place = pose_point((Pose){town->centre, vec2_heading(tour->waypoint_direction)}, DOWNTOWN,
                        random_real(&tour->random, DOWNTOWN / 2, DOWNTOWN));
    return aabb_distance(town->bounds, *place) == 0 && snap_to_junction(world, place) > 0;
}

// Metres from all the places that it remembers.
static double freshness_of(const Tour *tour, Vec2 place, double most)
{
    for (int i = 0; i < MIN(tour->sights, TOUR_MEMORY); i++)
        most = fmin(most, vec2_distance(tour->seen[i], place));
    return most;
}

// The middle of a town nearby that it has not lately seen. It keeps to its choice until it is
// there.
static bool choose_next_town(Tour *tour, World *world, Vec2 here, Vec2 *place)
{
    if (tour->legs_left > 0 && vec2_distance(here, tour->next_town) > NEXT_TOWN.arrived) {
        tour->legs_left--;
        *place = tour->next_town;
        return true;
    }
    Town *towns = NULL;
    world_find_towns(world, aabb_around(here, NEXT_TOWN.reach), &towns);
    double most = -INFINITY;
    list_each (town, towns) {
        double distance = vec2_distance(town->centre, here);
        double score = freshness_of(tour, town->centre, NEXT_TOWN.fresh) -
                       NEXT_TOWN.thrift * distance + random_real(&tour->random, 0, NEXT_TOWN.whim);
        if (aabb_distance(town->bounds, here) > 0 && distance > NEXT_TOWN.arrived && score > most) {
            most = score;
            tour->next_town = *place = town->centre;
            tour->legs_left = NEXT_TOWN.legs;
        }
    }
    arrfree(towns);
    if (isfinite(most))
        tour->seen[tour->sights++ % TOUR_MEMORY] = *place;
    return isfinite(most);
}

// Somewhere built up, and far from where it has been.
static bool choose_sight(Tour *tour, World *world, Vec2 here, Vec2 *place)
{
    tour->seen[tour->sights++ % TOUR_MEMORY] = here;
    double most = -INFINITY;
    for (int i = 0; i < SIGHT.candidates; i++) {
        Pose towards = {here, random_real(&tour->random, 0, TAU)};
        Vec2 sight =
            pose_point(towards, random_real(&tour->random, SIGHT.nearest, SIGHT.furthest), 0);
        int junctions = snap_to_junction(world, &sight);
        double score = freshness_of(tour, sight, SIGHT.fresh) +
                       SIGHT.junction * MIN(junctions, SIGHT.junctions);
        if (junctions > 0 && score > most) {
            most = score;
            *place = sight;
        }
    }
    return isfinite(most);
}

static void wander(Tour *tour, World *world, DirectedRoad **route)
{
    Lane *lanes = NULL;
    for (ptrdiff_t i = MAX(0, arrlen(*route) - 2); i < arrlen(*route); i++)
        arrput(lanes, (Lane){(*route)[i]});
    Lane next = exit_choose(world, lanes, tour->kind, (Pose){0}, &tour->random);
    arrput(*route, next.road);
    arrfree(lanes);
}

// By the first of these that adds a road: a waypoint, the next town, or a sight.
static void extend_to_a_place(Tour *tour, World *world, DirectedRoad **route)
{
    ptrdiff_t planned = arrlen(*route);
    g_assert(planned > 0);
    Vec2 here = world_road_end(world, arrlast(*route))->position, place = here;
    Town town = *world_town_at(world, here);
    while (tour->waypoints_left > 0 && arrlen(*route) == planned)
        if (choose_waypoint(tour, world, &town, &place))
            extend_to_junction(world, route, place);
    if (arrlen(*route) == planned &&
        (choose_next_town(tour, world, here, &place) || choose_sight(tour, world, here, &place)))
        extend_to_junction(world, route, place);
}

void tour_extend(Tour *tour, World *world, DirectedRoad **route)
{
    ptrdiff_t planned = arrlen(*route);
    // Routes are planned for a car, and may have bends that a long vehicle cannot take.
    if (!vehicle_is_long(tour->kind))
        extend_to_a_place(tour, world, route);
    if (arrlen(*route) == planned)
        wander(tour, world, route);
}
