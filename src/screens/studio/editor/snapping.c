#include "screens/studio/editor/snapping.h"

#include "accident/streets/road_projection.h"
#include "core/list.h"

#define ANGLE_STEP (TAU / 24)

static const struct {
    double angle;          // radians
    double pointer;        // points
    double lane, approach; // metres
    double lane_edge;      // metres from the middle of a lane
    double junction;       // metres between two lights of one junction
    double frontage;       // metres from a kerb to the middle of a building
    double square;         // radians within which a road runs along an axis
} SNAP_RANGE = {
    .angle = TAU / 120,
    .pointer = 10,
    .lane = 1.2,
    .approach = 9,
    .lane_edge = SCENE_ROAD_WIDTH / 4,
    .junction = 40,
    .frontage = 16,
    .square = TAU / 360,
};

Vec2 snap_road(const StreetLayout *layout, int except, const Vec2 *from, Vec2 point, double scale,
               bool force_angle)
{
    RoadProjection projection = project_onto_road(layout, except, point, 0);
    Pose centre = projection.centre;
    bool on_road = projection.road != SCENE_NONE &&
                   vec2_distance(centre.position, point) * scale < 2 * SNAP_RANGE.pointer;
    Vec2 any_angle = on_road ? centre.position : point;
    if (!from)
        return any_angle;

    Vec2 offset = vec2_sub(point, *from);
    double heading = vec2_heading(offset), angle_error = remainder(heading, ANGLE_STEP);
    if (!force_angle && fabs(angle_error) > SNAP_RANGE.angle)
        return any_angle;
    Vec2 direction = vec2_from_heading(heading - angle_error),
         along = vec2_from_heading(centre.heading);
    double crossing = vec2_cross(direction, along);
    double distance = on_road && fabs(crossing) > sin(ANGLE_STEP)
                          ? vec2_cross(vec2_sub(centre.position, *from), along) / crossing
                          : vec2_dot(offset, direction);
    return vec2_add_scaled(*from, direction, distance);
}

bool snap_lane(const StreetLayout *layout, Vec2 point, double scale, Pose *lane)
{
    double range = fmin(SNAP_RANGE.lane, 2 * SNAP_RANGE.pointer / scale);
    if (SNAP_RANGE.lane * scale < SNAP_RANGE.pointer / 2) // too fine to aim at
        range = SNAP_RANGE.lane_edge;
    return street_layout_nearest_lane(layout, point, range, lane);
}

bool snap_roadside(const StreetLayout *layout, Vec2 point, Pose *pose)
{
    RoadProjection projection = project_onto_road(layout, SCENE_NONE, point, SCENE_PAVEMENT_WIDTH);
    if (projection.road == SCENE_NONE)
        return false;
    Pose centre = projection.centre;
    double right = vec2_cross(vec2_from_heading(centre.heading), vec2_sub(point, centre.position));
    bool oncoming =
        !layout->roads[projection.road].one_way && street_layout_side(layout) * right < 0;
    *pose = (Pose){point, remainder(centre.heading + (oncoming ? M_PI : 0), TAU)};
    return true;
}

void snap_sign(const StreetLayout *layout, Vec2 point, SceneSign *sign)
{
    const Approach *approach = street_layout_nearest_approach(layout, point, SNAP_RANGE.approach);
    Pose lane;
    if (approach) {
        sign->pose = approach->pose;
        sign->stop_line_length = approach->stop_line_length;
        sign->on_left = layout->keeps_left;
    } else if (street_layout_nearest_lane(layout, point, 2 * SNAP_RANGE.lane_edge, &lane)) {
        sign->pose = (Pose){pose_point(lane, 0, street_layout_side(layout) * SNAP_RANGE.lane_edge),
                            lane.heading};
        sign->on_left = layout->keeps_left;
        sign->stop_line_length = 2 * SNAP_RANGE.lane_edge;
    } else {
        sign->pose.position = point;
    }
}

double snap_building_heading(const StreetLayout *layout, Vec2 point)
{
    RoadProjection nearest = project_onto_road(layout, SCENE_NONE, point, SNAP_RANGE.frontage);
    double heading = nearest.road == SCENE_NONE ? 0 : remainder(nearest.centre.heading, M_PI_2);
    return fabs(heading) < SNAP_RANGE.square ? 0 : heading;
}

double snap_heading(double heading, bool force_angle)
{
    double error = remainder(heading, ANGLE_STEP);
    return force_angle || fabs(error) < SNAP_RANGE.angle ? heading - error : heading;
}

void snap_light_cycle(const Scene *scene, SceneSign *light)
{
    const SceneSign *nearest = NULL;
    double best_gap = SNAP_RANGE.junction;
    list_each (sign, scene->signs) {
        double gap = vec2_distance(sign->pose.position, light->pose.position);
        if (sign->kind == SIGN_LIGHT && gap < best_gap) {
            best_gap = gap;
            nearest = sign;
        }
    }
    if (!nearest)
        return;
    light->green = nearest->green;
    light->yellow = nearest->yellow;
    light->red = nearest->red;
    double cycle = light->green + light->yellow + light->red;
    bool crosses = fabs(sin(light->pose.heading - nearest->pose.heading)) > M_SQRT1_2;
    light->offset = fmod(nearest->offset + (crosses ? cycle / 2 : 0), cycle);
}
