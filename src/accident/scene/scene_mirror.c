#include "accident/scene/scene_mirror.h"

#include "core/list.h"

// Zero stays positive, so that a file does not say "-0".
static void negate(double *value)
{
    *value = 0 - *value;
}

static void mirror_pose(Pose *pose)
{
    negate(&pose->position.x);
    negate(&pose->heading);
}

// It still runs clockwise, and starts with the same edge.
static void mirror_outline(ConvexPolygon *outline)
{
    ConvexPolygon before = *outline;
    for (int i = 0; i < outline->count; i++) {
        outline->corners[i] = before.corners[loop_index(1 - i, outline->count)];
        negate(&outline->corners[i].x);
    }
}

static void mirror_solid(Solid *solid)
{
    negate(&solid->box.min.x);
    negate(&solid->box.max.x);
    solid->box = aabb_spanning(solid->box.min, solid->box.max);
    mirror_outline(&solid->footprint);
}

static void mirror_keyframe(Keyframe *keyframe)
{
    negate(&keyframe->position.x);
    negate(&keyframe->heading);
    negate(&keyframe->gaze);
    if (keyframe->indicator == INDICATOR_LEFT)
        keyframe->indicator = INDICATOR_RIGHT;
    else if (keyframe->indicator == INDICATOR_RIGHT)
        keyframe->indicator = INDICATOR_LEFT;
}

void scene_mirror(Scene *scene)
{
    scene->keeps_left = !scene->keeps_left;
    list_each (road, scene->roads)
        list_each (point, road->points)
            negate(&point->x);
    list_each (patch, scene->patches)
        mirror_outline(&patch->outline);
    list_each (sign, scene->signs) {
        mirror_pose(&sign->pose);
        sign->on_left = !sign->on_left;
    }
    list_each (solid, scene->buildings)
        mirror_solid(solid);
    list_each (car, scene->cars)
        list_each (keyframe, car->keyframes)
            mirror_keyframe(keyframe);
    list_each (measurement, scene->measurements) {
        negate(&measurement->ends[0].x);
        negate(&measurement->ends[1].x);
    }
    mirror_pose(&scene->underlay.pose);
    negate(&scene->view.centre.x);
}
