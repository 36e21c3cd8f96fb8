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

Tour tour_new(World *world, DirectedRoad first)
{
    Vec2 direction = road_arrival(world, first);
    return (Tour){.random = {world_source(world)->seed},
                  .waypoints_left = FIRST_WAYPOINTS,
                  .arrival = direction,
                  .waypoint_direction = vec2_scale(direction, -1)};
}

void tour_resume(Tour *tour, World *world, DirectedRoad road)
{
    tour->arrival = road_arrival(world, road);
    tour->waypoints_left = 0;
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

// A new list of the roads at the edge of an area, which are few however large it is.
static FeatureId *roads_at_edge(World *world, Aabb area)
{
    const Vec2 corners[] = {area.min, {area.max.x, area.min.z}, area.max, {area.min.x, area.max.z}};
    FeatureId *ids = NULL;
    for (int i = 0; i < 4; i++)
        world_find_roads(world, aabb_spanning(corners[i], corners[(i + 1) % 4]), &ids);
    return ids;
}

// The middle of the town along a country road: any but the one that it came in by.
static bool choose_next_town(Tour *tour, World *world, const Town *town, Vec2 *place)
{
    for (int quarters = random_int(&tour->random, 3, 5); quarters > 0; quarters--)
        tour->arrival = vec2_right(tour->arrival);
    FeatureId *ids = roads_at_edge(world, town->bounds);
    double most = -INFINITY;
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        if (road->kind != ROAD_COUNTRY)
            continue;
        Vec2 first = road->points[0], last = arrlast(road->points);
        Vec2 end =
            vec2_distance(first, town->centre) > vec2_distance(last, town->centre) ? first : last;
        double alignment = vec2_dot(vec2_unit(vec2_sub(end, town->centre)), tour->arrival);
        const Town *next = world_town_at(world, end);
        if (alignment > most && !feature_id_equal(next->id, town->id)) {
            most = alignment;
            *place = next->centre;
        }
    }
    arrfree(ids);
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
        double freshness = SIGHT.fresh;
        for (int j = 0; j < MIN(tour->sights, TOUR_MEMORY); j++)
            freshness = fmin(freshness, vec2_distance(tour->seen[j], sight));
        double score = freshness + SIGHT.junction * MIN(junctions, SIGHT.junctions);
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
    Lane next = exit_choose(world, lanes, VEHICLE_COUPE, (Pose){0}, &tour->random);
    arrput(*route, next.road);
    arrfree(lanes);
}

void tour_extend(Tour *tour, World *world, DirectedRoad **route)
{
    ptrdiff_t planned = arrlen(*route);
    Vec2 here = world_road_end(world, arrlast(*route))->position, place = here;
    Town town = *world_town_at(world, here);
    while (tour->waypoints_left > 0 && arrlen(*route) == planned)
        if (choose_waypoint(tour, world, &town, &place))
            extend_to_junction(world, route, place);
    if (arrlen(*route) == planned &&
        (choose_next_town(tour, world, &town, &place) || choose_sight(tour, world, here, &place)))
        extend_to_junction(world, route, place);
    if (arrlen(*route) == planned)
        wander(tour, world, route);
}
