#include "accident/streets/side_switch.h"

#include "accident/scene/scene_edit.h"
#include "accident/streets/road_projection.h"
#include "core/list.h"

#define MAX_MERGE_ANGLE (TAU / 16) // radians between a slip road and its carriageway

static Vec2 reflected(Vec2 point, Pose axis)
{
    Vec2 right = vec2_right(vec2_from_heading(axis.heading));
    Vec2 image =
        vec2_add_scaled(point, right, -2 * vec2_dot(vec2_sub(point, axis.position), right));
    return scene_position_is_valid(image) ? image : point;
}

// Whether a road is a slip road that is free to move. If so, `axis` is the line that it joins.
static bool is_loose_slip_road(const Scene *scene, const StreetLayout *layout, int road, Pose *axis)
{
    const SceneRoad *slip = &scene->roads[road];
    bool is_real_place = scene->credit || scene->underlay.image;
    if (!slip->one_way || slip->locked || is_real_place)
        return false;
    RoadProjection end = project_onto_road(layout, road, arrlast(slip->points), 0);
    *axis = end.centre;
    if (end.road == SCENE_NONE)
        return false;
    const SampledRoad *carriageway = &layout->roads[end.road];
    double heading = road_centre_at(&layout->roads[road], 1).heading;
    return carriageway->one_way && !carriageway->is_roundabout &&
           carriageway->width > slip->width && end.fraction > 0 &&
           fabs(angle_between(heading, axis->heading)) < MAX_MERGE_ANGLE &&
           project_onto_road(layout, road, slip->points[0], 1).road == SCENE_NONE;
}

// It crosses its road, or goes with a slip road. On a roundabout it turns to face the traffic.
static void move_sign(const Scene *scene, const StreetLayout *layout, SceneSign *sign)
{
    Vec2 middle = vec2_lerp(sign->pose.position, scene_sign_line_end(sign), 0.5);
    RoadProjection place = project_onto_road(layout, SCENE_NONE, middle, SCENE_PAVEMENT_WIDTH);
    Pose *pose = &sign->pose, axis;
    if (place.road == SCENE_NONE)
        axis = (Pose){middle, pose->heading};
    else if (layout->roads[place.road].is_roundabout &&
             cos(pose->heading - place.centre.heading) > M_SQRT1_2)
        axis = (Pose){middle, pose->heading + M_PI_2};
    else if (!is_loose_slip_road(scene, layout, place.road, &axis))
        axis = (Pose){place.centre.position, pose->heading};
    *pose =
        (Pose){reflected(pose->position, axis), remainder(2 * axis.heading - pose->heading, TAU)};
    sign->on_left = !sign->on_left;
}

void scene_switch_side(Scene *scene)
{
    StreetLayout layout = street_layout_new(scene);
    list_each (sign, scene->signs)
        move_sign(scene, &layout, sign);
    for (int road = 0; road < arrlen(scene->roads); road++) {
        Pose axis;
        if (layout.roads[road].is_roundabout) {
            edit_reverse_road(scene, road);
        } else if (is_loose_slip_road(scene, &layout, road, &axis)) {
            list_each (point, scene->roads[road].points)
                *point = reflected(*point, axis);
        }
    }
    scene->keeps_left = !scene->keeps_left;
    street_layout_free(&layout);
}
