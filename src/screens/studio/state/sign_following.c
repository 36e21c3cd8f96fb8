#include "screens/studio/state/sign_following.h"

#include "accident/streets/road_projection.h"
#include "core/list.h"

#define ON_APPROACH 1.5        // metres within which a sign belongs to an arm of a junction
#define MAX_ARM_SHIFT 12.0     // metres in one edit; a further arm is another junction's
#define MAX_ARM_TURN (TAU / 8) // radians in one edit

static bool is_unchanged(const SampledRoad *old_road, const SampledRoad *road)
{
    if (old_road->width != road->width || arrlen(old_road->samples) != arrlen(road->samples))
        return false;
    for (int i = 0; i < arrlen(old_road->samples); i++)
        if (vec2_distance(old_road->samples[i].position, road->samples[i].position) > 0)
            return false;
    return true;
}

static void move_with_road(SceneSign *sign, RoadProjection projection, const SampledRoad *old_road,
                           const SampledRoad *road)
{
    Pose centre = road_centre_at(road, projection.fraction);
    Vec2 forward = vec2_from_heading(projection.centre.heading);
    Vec2 offset = vec2_sub(sign->pose.position, projection.centre.position);
    double right = vec2_dot(offset, vec2_right(forward));
    double widening = (road->width - old_road->width) / 2;
    sign->pose.position =
        pose_point(centre, vec2_dot(offset, forward), right + (right < 0 ? -widening : widening));
    sign->pose.heading =
        remainder(sign->pose.heading + centre.heading - projection.centre.heading, TAU);
    sign->stop_line_length = clamp(sign->stop_line_length + widening, 0, SCENE_MAX_SIZE);
}

// The nearest approach on that road with about the same heading, or NULL.
static const Approach *matching_approach(const StreetLayout *layout, int road, Pose pose)
{
    const Approach *nearest = NULL;
    double best_gap = MAX_ARM_SHIFT;
    list_each (approach, layout->approaches) {
        double gap = vec2_distance(approach->pose.position, pose.position);
        if (gap < best_gap &&
            fabs(remainder(approach->pose.heading - pose.heading, TAU)) < MAX_ARM_TURN &&
            project_onto_road(layout, SCENE_NONE, approach->pose.position, SCENE_PAVEMENT_WIDTH)
                    .road == road) {
            best_gap = gap;
            nearest = approach;
        }
    }
    return nearest;
}

void signs_follow_roads(SceneSign *signs, const StreetLayout *before, const StreetLayout *after)
{
    list_each (sign, signs) {
        RoadProjection projection =
            project_onto_road(before, SCENE_NONE, sign->pose.position, SCENE_PAVEMENT_WIDTH);
        if (projection.road == SCENE_NONE)
            continue;
        SceneSign moved = *sign;
        const SampledRoad *old_road = &before->roads[projection.road],
                          *road = &after->roads[projection.road];
        if (!is_unchanged(old_road, road))
            move_with_road(&moved, projection, old_road, road);
        const Approach *old_arm =
            street_layout_nearest_approach(before, sign->pose.position, ON_APPROACH);
        const Approach *arm =
            old_arm ? matching_approach(after, projection.road, moved.pose) : NULL;
        if (arm) { // keep the sign's offset from its arm
            moved.pose.position =
                vec2_add(sign->pose.position, vec2_sub(arm->pose.position, old_arm->pose.position));
            moved.pose.heading =
                remainder(sign->pose.heading + arm->pose.heading - old_arm->pose.heading, TAU);
            moved.stop_line_length =
                clamp(sign->stop_line_length + arm->stop_line_length - old_arm->stop_line_length, 0,
                      SCENE_MAX_SIZE);
        }
        if (scene_position_is_valid(moved.pose.position))
            *sign = moved;
    }
}
