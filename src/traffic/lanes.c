#include "traffic/lanes.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/road_surface.h"

#define FIRST_REACH 32 // metres round a place, in which its nearest road is first sought
#define LAST_REACH 4096
#define OTHER_LEVEL 25.0 // metres further off that a road on another level counts as
#define BLIND_END 30.0 // metres from a dead end with no room to turn, within which a car faces out
#define EDGE_ROOM 1.15 // metres from the edge of the tarmac to the middle of a lane, at least

static const struct {
    double least;      // metres
    double dead_end;   // metres in which to swing out and turn round
    double town, fast; // seconds of travel in which to change lane, where nobody need stop
} MARGIN = {.least = 3, .dead_end = 10.5, .town = 0.4, .fast = 0.8};

static const struct {
    double town;   // m/s: the limit at which a driver goes at its town speed
    double fast;   // m/s from which a road is driven as a motorway
    double most;   // m/s
    double narrow; // metres: a lane that is narrower slows its traffic in proportion
} SPEED = {.town = 13.9, .fast = 19, .most = 34, .narrow = 3.25};

// In m/s, where a road has no limit of its own.
static const double USUAL_LIMITS[ROAD_KIND_COUNT] = {
    [ROAD_STREET] = 13.9, [ROAD_AVENUE] = 13.9, [ROAD_COUNTRY] = 13.9, [ROAD_MOTORWAY] = 29,
    [ROAD_SLIP] = 17,     [ROAD_SERVICE] = 7,   [ROAD_DIRT] = 8,
};

int kerb_side(const World *world)
{
    return world_source(world)->keeps_left ? -1 : 1;
}

Turn kerbside_turn(const World *world)
{
    return world_source(world)->keeps_left ? TURN_LEFT : TURN_RIGHT;
}

int lane_count(World *world, DirectedRoad road)
{
    return world_road(world, road.id)->lanes[road.reversed];
}

uint64_t lane_key(Lane lane)
{
    return feature_id_key(lane.road.id) << 8 | (uint64_t)(lane.number << 1 | lane.road.reversed);
}

double lane_offset(World *world, Lane lane)
{
    const Road *road = world_road(world, lane.road.id);
    int own = road->lanes[lane.road.reversed], oncoming = road->lanes[!lane.road.reversed];
    double offset = ((oncoming - own) / 2.0 + lane.number + 0.5) * road->lane_width;
    double most = fmax(0, road->width / 2 - EDGE_ROOM);
    return kerb_side(world) * clamp(offset, -most, most);
}

Pose lane_pose(World *world, Lane lane, double distance)
{
    const Road *road = world_road(world, lane.road.id);
    Pose centre =
        polyline_pose(road->points, lane.road.reversed ? road->length - distance : distance);
    centre.heading += lane.road.reversed ? M_PI : 0;
    return (Pose){pose_point(centre, 0, lane_offset(world, lane)), centre.heading};
}

static double speed_limit(const Road *road)
{
    return road->speed_limit > 0 ? road->speed_limit : USUAL_LIMITS[road->kind];
}

double lane_margin(World *world, DirectedRoad leaving)
{
    const Junction *junction = world_road_start(world, leaving);
    const JunctionArm *arm = junction_arm(junction, leaving);
    if (arrlen(junction->arms) == 1)
        return fmax(arm->stop_line, MARGIN.dead_end);
    double limit = fmin(speed_limit(world_road(world, leaving.id)), SPEED.most);
    double seconds = arm->entry != ENTRY_FREE ? 0 : limit < SPEED.fast ? MARGIN.town : MARGIN.fast;
    return fmax(arm->stop_line, fmax(MARGIN.least, limit * seconds));
}

double lane_speed(const Road *road, const DriverProfile *profile)
{
    double speed = road->kind == ROAD_COUNTRY && road->speed_limit == 0
                       ? profile->country_speed
                       : speed_limit(road) * profile->town_speed / SPEED.town;
    double most = profile->governor > 0 ? profile->governor : SPEED.most;
    return fmin(speed, most) * clamp(road->lane_width / SPEED.narrow, 0.5, 1);
}

Lane lane_onward(World *world, Lane lane, DirectedRoad next)
{
    int count = lane_count(world, next);
    if (count <= 1)
        return (Lane){next};
    const Junction *junction = world_road_start(world, next);
    DirectedRoad back = road_reverse(lane.road);
    Turn turn = junction_turn(junction_arm(junction, back), junction_arm(junction, next));
    if (turn == TURN_NONE && count == lane_count(world, lane.road))
        return (Lane){next, lane.number};

    double stop = world_road(world, lane.road.id)->length - lane_margin(world, back);
    Vec2 from = lane_pose(world, lane, stop).position;
    double begin = lane_margin(world, next), least = INFINITY;
    Lane nearest = {next};
    for (Lane each = {next}; each.number < count; each.number++) {
        double distance = vec2_distance(from, lane_pose(world, each, begin).position);
        if (distance < least) {
            least = distance;
            nearest = each;
        }
    }
    return nearest;
}

// Returns the cost of the best road within a reach, which is about its distance, or INFINITY.
static double best_road(World *world, Pose pose, double height, double reach, FeatureId *best,
                        Pose *on_road)
{
    FeatureId *ids = NULL;
    world_find_roads(world, aabb_around(pose.position, reach), &ids);
    double least = INFINITY;
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        Pose nearest = polyline_nearest(road->points, pose.position);
        // In a junction, the road that the pose already lies along wins.
        double cost = vec2_distance(nearest.position, pose.position) +
                      road->width / 2 * fabs(sin(nearest.heading - pose.heading));
        if (fabs(road_surface_at(road, pose.position).height - height) >
            SAME_LEVEL / 2 + road_level_slack(road, cost))
            cost += OTHER_LEVEL;
        if (cost < least) {
            least = cost;
            *best = *id;
            *on_road = nearest;
        }
    }
    arrfree(ids);
    return least;
}

bool lane_is_oncoming(World *world, const Car *car)
{
    const double in_line = 0.9, straddling = 0.5; // a cosine, and metres over the line
    FeatureId id;
    Pose centre = {0};
    if (isinf(best_road(world, car->pose, car->y, 0, &id, &centre)))
        return false;
    const Road *road = world_road(world, id);
    double alignment = cos(centre.heading - car->pose.heading);
    int own = road->lanes[alignment < 0], against = road->lanes[alignment >= 0];
    double to_kerb = kerb_side(world) * vec2_cross(vec2_from_heading(car->pose.heading),
                                                   vec2_sub(car->pose.position, centre.position));
    double divider = own == 0 ? INFINITY : (against - own) * road->lane_width / 2;
    return against > 0 && !road_is_minor(road) && fabs(alignment) > in_line &&
           fabs(to_kerb) < road->width / 2 && to_kerb < divider - straddling;
}

static bool is_near_blind_end(World *world, DirectedRoad road, Vec2 position)
{
    const Junction *end = world_road_end(world, road);
    return arrlen(end->arms) == 1 && arrlen(world_road_start(world, road)->arms) > 1 &&
           road_is_minor(world_road(world, road.id)) &&
           vec2_distance(end->position, position) < BLIND_END;
}

bool lane_nearest(World *world, Pose pose, double height, DirectedRoad *road, Pose *in_lane)
{
    DirectedRoad best = {0};
    Pose nearest = {0};
    for (int reach = FIRST_REACH; best_road(world, pose, height, reach, &best.id, &nearest) > reach;
         reach *= 2)
        if (reach == LAST_REACH)
            return false;

    best.reversed = cos(nearest.heading - pose.heading) < 0;
    if (lane_count(world, best) == 0 || (is_near_blind_end(world, best, nearest.position) &&
                                         lane_count(world, road_reverse(best)) > 0))
        best = road_reverse(best);
    nearest.heading += best.reversed ? M_PI : 0;
    *road = best;
    *in_lane = (Pose){pose_point(nearest, 0, lane_offset(world, (Lane){best})), nearest.heading};
    return true;
}
