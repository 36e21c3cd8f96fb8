#include "city/events/bunny_run_plan.h"

#include <glib.h>

#include "city/discoveries/discovery.h"
#include "core/list.h"
#include "traffic/exits.h"
#include "world/kerbside/roadside.h"

#define PLACES_COMPARED 80

// Metres.
static const struct {
    double radius; // about the town's centre, within which it stands
    double apart;  // from other markers, and from where a drive starts
    double wide;   // from which a road is liked no more
    double ahead;  // of straight road
} MARKER = {.radius = 450, .apart = 60, .wide = 12, .ahead = 100};

// Each fault of a place, as metres further from the centre.
static const struct {
    double crowded, no_kerb, no_way_on, back_street, no_view, narrow;
} COST = {.crowded = 4000,
          .no_kerb = 2000,
          .no_way_on = 1500,
          .back_street = 600,
          .no_view = 500,
          .narrow = 500};

// Points, from the courier's play in tests/city/bunny_run/test_medals.c.
static const MedalTargets TOWN_TARGETS = {{0, 700, 2000, 3500}},
                          VILLAGE_TARGETS = {{0, 600, 1500, 2600}};

// So that the first bunny can wait in plain view.
static bool has_road_ahead(World *world, Pose pose)
{
    return world_ground(world, pose_point(pose, MARKER.ahead / 2, 0)) == GROUND_ROAD &&
           world_ground(world, pose_point(pose, MARKER.ahead, 0)) == GROUND_ROAD;
}

static double cost_of(World *world, const Town *town, const TownEvent *earlier, RoadPlace place)
{
    const Road *road = world_road(world, place.way.id);
    Vec2 position = place.pose.position;
    bool is_crowded = vec2_within(position, world_source(world)->start.position, MARKER.apart);
    list_each (other, earlier)
        is_crowded |= vec2_within(position, other->pose.position, MARKER.apart);
    return vec2_distance(position, town->centre) + COST.crowded * is_crowded +
           COST.no_kerb * !roadside_at(road, place.along, 0, &(Roadside){0}) +
           COST.no_way_on * (road_outlook(world, place.way, VEHICLE_COUPE) != OUTLOOK_THROUGH) +
           COST.back_street * !road_is_urban(road) +
           COST.no_view * !has_road_ahead(world, place.pose) +
           COST.narrow * fmax(0, 1 - road->width / MARKER.wide);
}

// False if no road within so many metres of the centre will do.
static bool place_marker(World *world, const Town *town, const TownEvent *earlier, Random *random,
                         double radius, TownEvent *event)
{
    DiscoverySearch search = discovery_search_new(world, town, random, radius, 0);
    double least = INFINITY;
    for (int i = 0; i < PLACES_COMPARED; i++) {
        RoadPlace place;
        double cost =
            search_draw_place(&search, &place) ? cost_of(world, town, earlier, place) : INFINITY;
        if (cost < least && search_can_drive_to(&search, place.pose.position)) {
            least = cost;
            event->pose = place.pose;
            event->height = road_height_at(world_road(world, place.way.id), place.along);
        }
    }
    discovery_search_free(&search);
    return isfinite(least);
}

bool bunny_run_plan(World *world, const Town *town, const TownEvent *earlier,
                    G_GNUC_UNUSED int number, G_GNUC_UNUSED int failures, Random *random,
                    TownEvent *event)
{
    g_snprintf(event->name, sizeof event->name, "%s Bunny Run", town->name);
    event->targets = town->character == TOWN_VILLAGE ? VILLAGE_TARGETS : TOWN_TARGETS;
    if (place_marker(world, town, earlier, random, MARKER.radius, event) ||
        place_marker(world, town, earlier, random, MAX_COORDINATE, event))
        return true;
    DirectedRoad road;
    if (!lane_nearest(world, (Pose){town->centre}, ANY_LEVEL, &road, &event->pose))
        return false;
    event->height = ground_at(world, event->pose.position, INFINITY).height;
    return true;
}
