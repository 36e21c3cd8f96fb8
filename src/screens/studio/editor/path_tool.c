#include "screens/studio/editor/path_tool.h"

#include "accident/motion/keyframe_edit.h"
#include "accident/streets/corner_route.h"
#include "accident/streets/roundabout_route.h"
#include "core/list.h"
#include "screens/studio/editor/snapping.h"

#define PARKING_GAP 0.3 // metres between a parked vehicle and a car in the middle of the lane

// Only motor vehicles keep to the middle of a lane.
static bool snap_to_lane(const SceneEditor *editor, Vec2 point, Pose *lane)
{
    return vehicle_has_engine(editor->body) &&
           snap_lane(&editor->document->layout, point, editor->canvas->scale, lane);
}

// Moves a pose towards the kerb until a vehicle there leaves its lane clear.
static Pose parking_place(const SceneEditor *editor, Pose pose)
{
    const StreetLayout *layout = &editor->document->layout;
    double clear =
        (VEHICLES[VEHICLE_SALOON].car.width + VEHICLES[editor->body].car.width) / 2 + PARKING_GAP;
    Pose lane;
    if (!street_layout_nearest_lane(layout, pose.position, clear, &lane))
        return pose;
    return (Pose){pose_point(lane, 0, street_layout_side(layout) * clear), lane.heading};
}

bool path_tool_snap(const SceneEditor *editor, Vec2 point, Pose *pose)
{
    bool found = snap_to_lane(editor, point, pose) ||
                 (!vehicle_is_on_foot(editor->body) &&
                  snap_roadside(&editor->document->layout, point, pose));
    if (found && editor->parks)
        *pose = parking_place(editor, *pose);
    return found;
}

// A lane gives a keyframe its heading too, unless the car comes at it from over `max_angle`
// radians.
static void align_with_lane(Scene *scene, int car, Pose lane, double max_angle)
{
    Keyframe *keyframes = scene->cars[car].keyframes, *last = &arrlast(keyframes);
    if (last > keyframes) {
        Vec2 direction = vec2_unit(vec2_sub(last->position, last[-1].position));
        if (last[-1].has_heading && vec2_dot(direction, vec2_from_heading(last[-1].heading)) < 0.5)
            last[-1].has_heading = false;
        if (vec2_dot(direction, vec2_from_heading(lane.heading)) < cos(max_angle))
            return;
    }
    last->has_heading = true;
    last->heading = lane.heading;
    edit_move_keyframe(scene, car, (int)(last - keyframes), last->position); // retimes it
}

// Adds the keyframes that take a car round any roundabout or corner on its way to a pose. False if
// none does.
static bool go_round(SceneEditor *editor, int car, Pose to)
{
    Scene *scene = &editor->document->scene;
    Pose from = {0};
    if (!path_tool_snap(editor, arrlast(scene->cars[car].keyframes).position, &from))
        return false;
    Pose *route = roundabout_route(&editor->document->layout, from, to);
    if (!route)
        route = corner_route(&editor->document->layout, from, to);
    bool added = false;
    list_each (pose, route) {
        if (!edit_append_keyframe(scene, car, pose->position))
            break;
        Keyframe *keyframes = scene->cars[car].keyframes;
        edit_set_heading(scene, car, (int)arrlen(keyframes) - 1, pose->heading);
        added = true;
    }
    arrfree(route);
    return added;
}

// One speed throughout, so that a report shows no braking or speeding up that nobody asked for.
static void slow_for_route(SceneEditor *editor, int car)
{
    Scene *scene = &editor->document->scene;
    SpeedUnit unit = editor_speed_unit(editor);
    double before = fabs(arrlast(scene->cars[car].keyframes).speed), lowest = before;
    edit_retime_by_curvature(scene, car);
    list_each (keyframe, scene->cars[car].keyframes)
        if (keyframe->speed > 0)
            lowest = fmin(lowest, keyframe->speed);
    double shown = fmax(floor(lowest * unit.per_metre_a_second), 1);
    if (lowest < before && edit_set_car_speed(scene, car, shown / unit.per_metre_a_second))
        shell_notify(editor_shell(editor),
                     "%s does %.0f %s, for the bend. Type another Path speed to change that",
                     SCENE_CAR_LABEL(scene, car), shown, unit.name);
}

static void park(SceneEditor *editor, Vec2 point)
{
    Scene *scene = &editor->document->scene;
    Pose pose = {.position = point};
    path_tool_snap(editor, point, &pose);
    bool added = edit_add_car(scene, editor->body, pose.position);
    if (added) {
        int car = scene_item_count(scene, ITEM_CAR) - 1;
        edit_rename_car(scene, car, "Parked van");
        scene->cars[car].colour = scene_default_colour("White", car);
        edit_set_heading(scene, car, 0, pose.heading);
        editor->tool = TOOL_SELECT;
        editor_select(editor, whole_item(ITEM_CAR, car));
    }
    editor_commit(editor, added, CHANGE_MOTION, "The scene has no room for more");
}

void path_tool_click(SceneEditor *editor, int car, Vec2 point)
{
    if (editor->parks) {
        park(editor, point);
        return;
    }
    Scene *scene = &editor->document->scene;
    Pose lane;
    bool on_lane = snap_to_lane(editor, point, &lane),
         by_lane = path_tool_snap(editor, point, &lane);
    point = on_lane ? lane.position : point;
    bool is_new = car == SCENE_NONE;
    if (is_new)
        car = scene_item_count(scene, ITEM_CAR);
    bool went_round = !is_new && by_lane && go_round(editor, car, lane);
    bool succeeded =
        is_new ? edit_add_car(scene, editor->body, point) : edit_append_keyframe(scene, car, point);
    if (succeeded) {
        editor->extending = true;
        if (by_lane) // off its middle, the car may be part way through a turn
            align_with_lane(scene, car, lane, radians(on_lane ? 60 : 30));
        if (went_round)
            slow_for_route(editor, car);
        editor_select(editor,
                      item_part(ITEM_CAR, car, (int)arrlen(scene->cars[car].keyframes) - 1));
    }
    editor_commit(editor, succeeded || went_round, CHANGE_MOTION, "The scene has no room for more");
}
