#include "traffic/lanes.h"

#include "core/list.h"
#include "core/polyline.h"

#define RIGHT_RADIUS 6.5 // metres: the widest right angle that clears the kerb
#define LEFT_RADIUS 9.0
#define LANE_TO_KERB 2.75   // metres from the middle of the outer lane
#define APEX_CLEARANCE 1.15 // metres
#define CONNECTOR_SEGMENTS 16
#define LEAST_ARC 0.3     // the sine of the gentlest or sharpest turn that is drawn as an arc
#define SHORTEST_LANE 1.0 // metres
#define FIRST_REACH 32    // metres round a place, in which its nearest road is first sought
#define LAST_REACH 4096

int lane_count(World *world, DirectedRoad road)
{
    return world_road(world, road.id)->lanes[road.reversed];
}

uint64_t lane_key(Lane lane)
{
    return feature_id_key(lane.road.id) << 8 | (uint64_t)(lane.number << 1 | lane.road.reversed);
}

// Metres from the road's centre line to the middle of the lane, to the right.
static double lane_offset(World *world, Lane lane)
{
    const Road *road = world_road(world, lane.road.id);
    int own = road->lanes[lane.road.reversed], oncoming = road->lanes[!lane.road.reversed];
    return ((oncoming - own) / 2.0 + lane.number + 0.5) * road->lane_width;
}

// Returns the cost of the best road within a reach, which is about its distance, or INFINITY.
static double best_road(World *world, Pose pose, double reach, FeatureId *best, Pose *on_road)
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
        if (cost < least) {
            least = cost;
            *best = *id;
            *on_road = nearest;
        }
    }
    arrfree(ids);
    return least;
}

bool lane_nearest(World *world, Pose pose, DirectedRoad *road, Pose *in_lane)
{
    DirectedRoad best = {0};
    Pose nearest = {0};
    for (int reach = FIRST_REACH; best_road(world, pose, reach, &best.id, &nearest) > reach;
         reach *= 2)
        if (reach == LAST_REACH)
            return false;

    best.reversed = cos(nearest.heading - pose.heading) < 0;
    if (lane_count(world, best) == 0)
        best = road_reverse(best);
    nearest.heading += best.reversed ? M_PI : 0;
    *road = best;
    *in_lane = (Pose){pose_point(nearest, 0, lane_offset(world, (Lane){best})), nearest.heading};
    return true;
}

// A lane, as a part of its road's centre line.
typedef struct {
    Vec2 *centre_line;       // a list, in the order of driving
    double offset;           // metres to the right of it
    double begin, stop, end; // metres along it: the lane's two ends, and its own
} LaneLine;

static double setback_at_start(World *world, DirectedRoad road)
{
    return junction_arm(world_road_start(world, road), road)->setback + LANE_SETBACK;
}

// The caller frees the centre line.
static LaneLine lane_line(World *world, Lane lane)
{
    LaneLine line = {.offset = lane_offset(world, lane)};
    const Road *road = world_road(world, lane.road.id);
    road_centre_line(road, lane.road.reversed, &line.centre_line);
    line.end = road->length;
    double first = setback_at_start(world, lane.road);
    double last = setback_at_start(world, road_reverse(lane.road));
    // On a short road, the two junctions share what room there is.
    double share = clamp((line.end - SHORTEST_LANE) / (first + last), 0, 1);
    line.begin = first * share;
    line.stop = line.end - last * share;
    return line;
}

static Pose pose_on(const LaneLine *line, double distance)
{
    Pose centre = polyline_pose(line->centre_line, distance);
    return (Pose){pose_point(centre, 0, line->offset), centre.heading};
}

static void add_slice(Path *path, const LaneLine *line, double from, double to, double limit)
{
    Vec2 *points = NULL;
    polyline_slice(line->centre_line, from, to, line->offset, &points);
    list_each (point, points)
        path_add(path, *point, LANE_WIDTH, limit);
    arrfree(points);
}

void path_add_lane(Path *path, World *world, Lane lane, double limit)
{
    LaneLine line = lane_line(world, lane);
    add_slice(path, &line, line.begin, line.stop, limit);
    arrfree(line.centre_line);
}

// Straight on, then an arc, then straight again. False if the two lines do not cross between the
// poses at a clear angle.
static bool add_arc(Path *path, Pose from, Pose to, double limit)
{
    double turn = angle_between(from.heading, to.heading);
    Vec2 across = vec2_sub(to.position, from.position);
    if (fabs(sin(turn)) < LEAST_ARC)
        return false;
    // Metres from each pose to where the lines cross.
    double before = vec2_cross(across, vec2_from_heading(to.heading)) / sin(turn);
    double after = vec2_cross(vec2_from_heading(from.heading), across) / sin(turn);
    if (before <= 0 || after <= 0)
        return false;

    double slope = tan(fabs(turn) / 2);
    double radius = fmin(turn > 0 ? RIGHT_RADIUS : LEFT_RADIUS, fmin(before, after) / slope);
    // A sharp turn is tighter, so that its apex stays clear of the inside corner.
    double secant = 1 / cos(turn / 2), to_kerb = LANE_TO_KERB + (turn < 0) * LANE_WIDTH;
    radius = fmin(radius, (to_kerb * secant - APEX_CLEARANCE) / (secant - 1));
    for (int i = 0; i <= CONNECTOR_SEGMENTS; i++) {
        double angle = fabs(turn) * i / CONNECTOR_SEGMENTS;
        path_add(path,
                 pose_point(from, before + radius * (sin(angle) - slope),
                            copysign(radius, turn) * (1 - cos(angle))),
                 LANE_WIDTH, limit);
    }
    return true;
}

// A cubic Bézier curve: a change of lane if the poses are parallel, and a loop if they are opposed.
static void add_curve(Path *path, Pose from, Pose to, double limit)
{
    double ahead = vec2_dot(vec2_sub(to.position, from.position), vec2_from_heading(from.heading));
    double handle = cos(to.heading - from.heading) > 0 ? fabs(ahead) / 3 : LANE_SETBACK;
    Vec2 first = pose_point(from, handle, 0), second = pose_point(to, -handle, 0);
    for (int i = 0; i <= CONNECTOR_SEGMENTS; i++) {
        double t = (double)i / CONNECTOR_SEGMENTS;
        Vec2 middle = vec2_lerp(first, second, t);
        Vec2 leaving = vec2_lerp(vec2_lerp(from.position, first, t), middle, t);
        Vec2 arriving = vec2_lerp(middle, vec2_lerp(second, to.position, t), t);
        path_add(path, vec2_lerp(leaving, arriving, t), LANE_WIDTH, limit);
    }
}

void path_add_connector(Path *path, World *world, Lane in, Lane out, double limit)
{
    LaneLine arriving = lane_line(world, in), leaving = lane_line(world, out);
    Pose from = pose_on(&arriving, arriving.stop), to = pose_on(&leaving, leaving.begin);
    if (!add_arc(path, from, to, limit))
        add_curve(path, from, to, limit);
    path_add(path, to.position, LANE_WIDTH, limit);
    arrfree(arriving.centre_line);
    arrfree(leaving.centre_line);
}

void path_add_roads(Path *path, World *world, const DirectedRoad *roads, int count)
{
    for (int i = 0; i < count; i++) {
        if (i > 0)
            path_add_connector(path, world, (Lane){roads[i - 1]}, (Lane){roads[i]}, 0);
        LaneLine line = lane_line(world, (Lane){roads[i]});
        add_slice(path, &line, i == 0 ? 0 : line.begin, i == count - 1 ? line.end : line.stop, 0);
        arrfree(line.centre_line);
    }
}
