#include "screens/studio/signs.h"

#include "core/list.h"
#include "screens/studio/snapping.h"

#define ON_APPROACH 1.5 // metres within which a sign belongs to an arm of a junction
#define LEEWAY 12.0 // metres that an arm may move at once; further off, it is another junction's
#define SAME_WAY (TAU / 8)

static Pose middle_at(const SampledRoad *road, double share)
{
    const RoadSample *to = road->samples + 1, *last = &arrlast(road->samples);
    double distance = lerp(road->samples->distance, last->distance, share);
    while (to < last && to->distance < distance)
        to++;
    Vec2 from = to[-1].position, way = vec2_unit(vec2_sub(to->position, from));
    return (Pose){vec2_add_scaled(from, way, distance - to[-1].distance), vec2_heading(way)};
}

static bool is_unchanged(const SampledRoad *was, const SampledRoad *road)
{
    if (was->width != road->width || arrlen(was->samples) != arrlen(road->samples))
        return false;
    for (int i = 0; i < arrlen(was->samples); i++)
        if (vec2_distance(was->samples[i].position, road->samples[i].position) > 0)
            return false;
    return true;
}

static void carry(SceneSign *sign, RoadSpot spot, const SampledRoad *was, const SampledRoad *road)
{
    Pose middle = middle_at(road, spot.share);
    Vec2 forward = vec2_from_heading(spot.middle.heading);
    Vec2 offset = vec2_sub(sign->pose.position, spot.middle.position);
    double right = vec2_dot(offset, vec2_right(forward));
    double widening = (road->width - was->width) / 2;
    sign->pose.position =
        pose_point(middle, vec2_dot(offset, forward), right + (right < 0 ? -widening : widening));
    sign->pose.heading = remainder(sign->pose.heading + middle.heading - spot.middle.heading, TAU);
    sign->stop_line_length = clamp(sign->stop_line_length + widening, 0, SCENE_MAX_SIZE);
}

// The nearest on a road that faces the same way, or NULL.
static const Approach *approach_like(const StreetLayout *layout, int road, Pose pose)
{
    const Approach *nearest = NULL;
    double least = LEEWAY;
    list_each (approach, layout->approaches) {
        double gap = vec2_distance(approach->pose.position, pose.position);
        if (gap < least && fabs(remainder(approach->pose.heading - pose.heading, TAU)) < SAME_WAY &&
            road_near(layout, SCENE_NONE, approach->pose.position, FOOTWAY_WIDTH).road == road) {
            least = gap;
            nearest = approach;
        }
    }
    return nearest;
}

void signs_follow(SceneSign *signs, const StreetLayout *before, const StreetLayout *after)
{
    list_each (sign, signs) {
        RoadSpot spot = road_near(before, SCENE_NONE, sign->pose.position, FOOTWAY_WIDTH);
        if (spot.road == SCENE_NONE)
            continue;
        SceneSign moved = *sign;
        const SampledRoad *was = &before->roads[spot.road], *road = &after->roads[spot.road];
        if (!is_unchanged(was, road))
            carry(&moved, spot, was, road);
        const Approach *old =
            street_layout_nearest_approach(before, sign->pose.position, ON_APPROACH);
        const Approach *arm = old ? approach_like(after, spot.road, moved.pose) : NULL;
        if (arm) { // with whatever the player had adjusted
            moved.pose.position =
                vec2_add(sign->pose.position, vec2_sub(arm->pose.position, old->pose.position));
            moved.pose.heading =
                remainder(sign->pose.heading + arm->pose.heading - old->pose.heading, TAU);
        }
        if (scene_position_is_valid(moved.pose.position))
            *sign = moved;
    }
}
