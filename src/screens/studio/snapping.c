#include "screens/studio/snapping.h"

#include "core/list.h"

#define ANGLE_STEP (TAU / 24)

static const struct {
    double angle;          // radians
    double pointer;        // points
    double lane, approach; // metres
    double lane_edge;      // metres from the middle of a lane
    double junction;       // metres between two lights of one
} NEAR = {
    .angle = TAU / 120,
    .pointer = 10,
    .lane = 1.2,
    .approach = 9,
    .lane_edge = SCENE_ROAD_WIDTH / 4,
    .junction = 40,
};

// Of a point so far `along` from the sample before `next` to that one.
static double share_at(const SampledRoad *road, int next, double along)
{
    const RoadSample *samples = road->samples;
    double length = arrlast(samples).distance - samples->distance;
    double distance = lerp(samples[next - 1].distance, samples[next].distance, along);
    return length > 0 ? (distance - samples->distance) / length : 0;
}

RoadSpot road_near(const StreetLayout *layout, int except, Vec2 point, double margin)
{
    RoadSpot nearest = {SCENE_NONE};
    double least = margin;
    for (int i = 0; i < arrlen(layout->roads); i++) {
        const SampledRoad *road = &layout->roads[i];
        if (i == except || aabb_distance(road->bounds, point) > margin)
            continue;
        for (int k = 1; k < arrlen(road->samples); k++) {
            Vec2 from = road->samples[k - 1].position, to = road->samples[k].position;
            double along = segment_nearest(from, to, point);
            Vec2 foot = vec2_lerp(from, to, along);
            double gap = vec2_distance(foot, point) - road->width / 2;
            if (gap < least) {
                least = gap;
                nearest = (RoadSpot){
                    i, {foot, vec2_heading(vec2_sub(to, from))}, share_at(road, k, along)};
            }
        }
    }
    return nearest;
}

Vec2 snap_road(const StreetLayout *layout, int except, const Vec2 *from, Vec2 point, double scale,
               bool squarely)
{
    RoadSpot spot = road_near(layout, except, point, 0);
    Pose middle = spot.middle;
    bool on_road =
        spot.road != SCENE_NONE && vec2_distance(middle.position, point) * scale < 2 * NEAR.pointer;
    Vec2 free = on_road ? middle.position : point;
    if (!from)
        return free;

    Vec2 reach = vec2_sub(point, *from);
    double heading = vec2_heading(reach), miss = remainder(heading, ANGLE_STEP);
    if (!squarely && fabs(miss) > NEAR.angle)
        return free;
    Vec2 way = vec2_from_heading(heading - miss), along = vec2_from_heading(middle.heading);
    double crossing = vec2_cross(way, along);
    double distance = on_road && fabs(crossing) > sin(ANGLE_STEP)
                          ? vec2_cross(vec2_sub(middle.position, *from), along) / crossing
                          : vec2_dot(reach, way);
    return vec2_add_scaled(*from, way, distance);
}

bool snap_lane(const StreetLayout *layout, Vec2 point, double scale, Pose *lane)
{
    return street_layout_nearest_lane(layout, point, fmin(NEAR.lane, 2 * NEAR.pointer / scale),
                                      lane);
}

void snap_sign(const StreetLayout *layout, Vec2 point, SceneSign *sign)
{
    const Approach *approach = street_layout_nearest_approach(layout, point, NEAR.approach);
    Pose lane;
    if (approach) {
        sign->pose = approach->pose;
        sign->stop_line_length = approach->stop_line_length;
    } else if (street_layout_nearest_lane(layout, point, 2 * NEAR.lane_edge, &lane)) {
        sign->pose = (Pose){pose_point(lane, 0, NEAR.lane_edge), lane.heading};
        sign->stop_line_length = 2 * NEAR.lane_edge;
    } else {
        sign->pose.position = point;
    }
}

void snap_phase(const Scene *scene, SceneSign *light)
{
    const SceneSign *nearest = NULL;
    double least = NEAR.junction;
    list_each (sign, scene->signs) {
        double gap = vec2_distance(sign->pose.position, light->pose.position);
        if (sign->kind == SIGN_LIGHT && gap < least) {
            least = gap;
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
