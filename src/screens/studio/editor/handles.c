#include "screens/studio/editor/handles.h"

#include "accident/motion/keyframe_edit.h"
#include "accident/scene/building_edit.h"
#include "accident/scene/scene_edit.h"
#include "accident/scene_report.h"
#include "accident/stop_marks.h"
#include "core/list.h"
#include "screens/studio/editor/snapping.h"
#include "screens/studio/plan/measurements.h"
#include "screens/studio/plan/picture.h"
#include "screens/studio/plan/signs.h"
#include "ui/canvas/paint.h"

#define ARM_INK colour_faded(UI_INK, 0.7)
#define CORNERS 4
#define TURNING_HANDLE CORNERS // as a building's part
#define TURNING_ARM 26.0       // points from a building's front to that handle
#define MIN_BUILDING_SIZE 1.0  // metres
#define MAX_ANCHORS_IN_VIEW 48 // with more, only the selected road shows its own

// In points.
static const struct {
    double keyframe, other_keyframe, anchor, extra;
} RADIUS = {.keyframe = 6, .other_keyframe = 4.5, .anchor = 5, .extra = 3.5};

// A keyframe's arm is as long as the car travels in `seconds`, plus `points`, so that a standing
// car can still be turned.
static const struct {
    double seconds, points;
    double speed_step; // of the player's unit
} VELOCITY_ARM = {.seconds = 0.5, .points = 22, .speed_step = 1};

static void offer(const SceneEditor *editor, Handle **handles, Handle handle, HandleStyle style)
{
    canvas_handle(editor->canvas, (int)arrlen(*handles), handle.position, style);
    arrput(*handles, handle);
}

static bool is_same_item(SceneItem a, SceneItem b)
{
    return a.kind == b.kind && a.index == b.index && a.part == b.part;
}

static void offer_keyframes(const SceneEditor *editor, Handle **handles, int index,
                            SceneItem selected)
{
    const SceneCar *car = &editor->document->scene.cars[index];
    bool car_is_selected = selected.kind == ITEM_CAR && selected.index == index;
    for (int i = 0; i < arrlen(car->keyframes); i++) {
        SceneItem item = item_part(ITEM_CAR, index, i);
        HandleStyle style = {
            .shape = HANDLE_DIAMOND,
            .radius = car_is_selected ? RADIUS.keyframe : RADIUS.other_keyframe,
            .colour = colour_mix(colour_hex(car->colour), UI_INK, 0.3),
            .selected = is_same_item(item, selected),
        };
        offer(editor, handles, (Handle){.item = item, .position = car->keyframes[i].position},
              style);
    }
}

static Handle velocity_handle(const SceneEditor *editor, int car, int index)
{
    Keyframe keyframe = motion_keyframe(playback_motion(&editor->document->playback, car), index);
    double length =
        VELOCITY_ARM.points / editor->canvas->scale + fabs(keyframe.speed) * VELOCITY_ARM.seconds;
    return (Handle){.item = item_part(ITEM_CAR, car, index),
                    .is_velocity = true,
                    .position = pose_point((Pose){keyframe.position, keyframe.heading}, length, 0)};
}

// From -1 to 1 to the right, and ahead. Corners count from the front left, as words are read.
static Vec2 corner_signs(int corner)
{
    return (Vec2){corner & 1 ? 1 : -1, corner & 2 ? -1 : 1};
}

static Vec2 corner_of(Obb frame, int corner)
{
    Vec2 signs = corner_signs(corner);
    return plan_body_point(frame, signs.z, signs.x);
}

static void add_building_handles(const SceneEditor *editor, int first, Handle **extras,
                                 Vec2 **arm_starts)
{
    const Solid *solids = editor->document->scene.buildings;
    Obb frame = building_frame(solids, first);
    for (int i = 0; i < CORNERS; i++) {
        arrput(*extras, ((Handle){.item = item_part(ITEM_BUILDING, first, i),
                                  .position = corner_of(frame, i)}));
        arrput(*arm_starts, corner_of(frame, (int[CORNERS]){1, 3, 0, 2}[i]));
    }
    if (building_can_turn(&solids[first])) {
        Vec2 front = plan_body_point(frame, 1, 0);
        Vec2 tip = vec2_add_scaled(front, frame.forward, TURNING_ARM / editor->canvas->scale);
        arrput(*extras, ((Handle){.item = item_part(ITEM_BUILDING, first, TURNING_HANDLE),
                                  .position = tip}));
        arrput(*arm_starts, front);
    }
}

// Returns a new list of the extra handles that an item has while it is selected. `arm_starts` gets
// the start of the line that is painted to each.
static Handle *selection_handles(const SceneEditor *editor, SceneItem item, Vec2 **arm_starts)
{
    const Scene *scene = &editor->document->scene;
    Handle *extras = NULL;
    if (item.kind == ITEM_CAR && !scene->view.hides_keyframes) {
        const Keyframe *keyframes = scene->cars[item.index].keyframes;
        for (int i = 0; i < arrlen(keyframes); i++) {
            arrput(extras, velocity_handle(editor, item.index, i));
            arrput(*arm_starts, keyframes[i].position);
        }
    } else if (item.kind == ITEM_ROAD && !scene->roads[item.index].locked) {
        const Vec2 *points = scene->roads[item.index].points;
        for (int i = 0; i < arrlen(points); i++) {
            if (i % 3 == 0)
                continue;
            arrput(extras,
                   ((Handle){.item = item_part(ITEM_ROAD, item.index, i), .position = points[i]}));
            arrput(*arm_starts, points[i % 3 == 1 ? i - 1 : i + 1]);
        }
    } else if (item.kind == ITEM_BUILDING) {
        add_building_handles(editor, item.index, &extras, arm_starts);
    } else if (item.kind == ITEM_PICTURE) {
        arrput(extras, ((Handle){.item = item_part(ITEM_PICTURE, 0, TURNING_HANDLE),
                                 .position = underlay_point(&scene->underlay, 0.5, 0)}));
        arrput(*arm_starts, scene->underlay.pose.position);
    } else if (item.kind == ITEM_MEASUREMENT) {
        for (int i = 0; i < 2; i++) {
            Vec2 end = scene->measurements[item.index].ends[i];
            arrput(extras,
                   ((Handle){.item = item_part(ITEM_MEASUREMENT, item.index, i), .position = end}));
            arrput(*arm_starts, end);
        }
    }
    return extras;
}

static bool anchors_are_crowded(const SceneEditor *editor)
{
    if (editor->document->scene.credit) // it is from a map, whose roads seldom need moving
        return true;
    Aabb view = canvas_view(editor->canvas);
    int count = 0;
    list_each (road, editor->document->scene.roads)
        for (int i = 0; i < arrlen(road->points) && !road->locked; i += 3)
            count += aabb_distance(view, road->points[i]) == 0;
    return count > MAX_ANCHORS_IN_VIEW;
}

static void offer_anchors(const SceneEditor *editor, Handle **handles, int index,
                          SceneItem selected)
{
    const SceneRoad *road = &editor->document->scene.roads[index];
    for (int i = 0; i < arrlen(road->points) && !road->locked; i += 3) {
        SceneItem item = item_part(ITEM_ROAD, index, i);
        offer(editor, handles, (Handle){.item = item, .position = road->points[i]},
              (HandleStyle){.shape = HANDLE_ROUND,
                            .radius = RADIUS.anchor,
                            .colour = UI_INK,
                            .selected = is_same_item(item, selected)});
    }
}

// A sign or a measurement can be dragged at once, but a building only when selected, or it would
// hinder panning.
static void offer_body(const SceneEditor *editor, Handle **handles, SceneItem selected)
{
    const Scene *scene = &editor->document->scene;
    Canvas *canvas = editor->canvas;
    Vec2 pointer = canvas_ground(canvas, canvas->pointer);
    Handle handle = {.item = editor_pick(editor, pointer)};
    if (selected.kind == ITEM_PICTURE && handle.item.kind == ITEM_NONE &&
        underlay_contains(&scene->underlay, pointer))
        handle = (Handle){.item = selected, .position = scene->underlay.pose.position};
    else if (handle.item.kind == ITEM_SIGN)
        handle.position = scene->signs[handle.item.index].pose.position;
    else if (handle.item.kind == ITEM_BUILDING && is_same_item(handle.item, selected))
        handle.position = building_frame(scene->buildings, handle.item.index).centre;
    else if (handle.item.kind == ITEM_MEASUREMENT)
        handle.position = scene->measurements[handle.item.index].ends[0];
    else
        return;
    canvas_body(canvas, (int)arrlen(*handles), handle.position);
    arrput(*handles, handle);
}

// The plan paints each eye, whose pupil is the handle.
static void offer_hazards(const SceneEditor *editor, Handle **handles)
{
    const SceneDocument *document = editor->document;
    for (int car = 0; car < arrlen(document->scene.cars); car++)
        if (document->scene.cars[car].hazard.exists)
            offer(editor, handles,
                  (Handle){.item = whole_item(ITEM_CAR, car),
                           .is_hazard = true,
                           .position =
                               stop_marks_hazard_point(&document->scene, &document->playback, car)},
                  (HandleStyle){.shape = HANDLE_ROUND, .radius = 1, .colour = UI_DARK_INK});
}

static void paint_kerb(const Canvas *canvas, const SampledRoad *road, int side)
{
    Vec2 *points = NULL;
    list_each (sample, road->samples)
        arrput(points, sample_beside(*sample, side * road->width / 2));
    canvas_paint_polyline(canvas, points, (int)arrlen(points),
                          (LineStyle){.width = 2, .colour = UI_ACCENT});
    arrfree(points);
}

// A car needs none of this, since the plan highlights it, and a building shows its corners.
static void paint_selection(const SceneEditor *editor, SceneItem selected)
{
    const Canvas *canvas = editor->canvas;
    if (selected.kind == ITEM_SIGN) {
        ScreenRect sign = plan_sign_area(canvas, &editor->document->scene.signs[selected.index]);
        paint_outline(&canvas->painter, area_inset(sign, -UI_GAP, -UI_GAP), UI_WIDGET_RADIUS, 2,
                      UI_ACCENT);
    } else if (selected.kind == ITEM_ROAD &&
               selected.index < arrlen(editor->document->layout.roads)) {
        const SampledRoad *road = &editor->document->layout.roads[selected.index];
        paint_kerb(canvas, road, -1);
        paint_kerb(canvas, road, 1);
    } else if (selected.kind == ITEM_PICTURE) {
        Vec2 corners[4];
        underlay_corners(&editor->document->scene.underlay, corners);
        canvas_outline(canvas, corners, 4, 2, UI_ACCENT);
    } else if (selected.kind == ITEM_MEASUREMENT) {
        plan_paint_measurement(canvas, editor->document->scene.measurements[selected.index],
                               UI_ACCENT);
    }
}

// The handles that depend on the selection come last, so that the rest keep their numbers.
void handles_offer(const SceneEditor *editor, const Ui *ui, Handle **handles)
{
    const Scene *scene = &editor->document->scene;
    const Canvas *canvas = editor->canvas;
    SceneItem selected = editor_selected(editor);
    if (ui->pass == PASS_PAINT)
        paint_selection(editor, selected);
    Vec2 *arm_starts = NULL;
    Handle *extras = selection_handles(editor, selected, &arm_starts);
    for (int i = 0; i < arrlen(extras) && ui->pass == PASS_PAINT; i++)
        canvas_paint_line(canvas, arm_starts[i], extras[i].position, 1.5, ARM_INK);

    bool crowded = anchors_are_crowded(editor);
    for (int i = 0; i < arrlen(scene->roads); i++)
        if (!crowded || (selected.kind == ITEM_ROAD && selected.index == i))
            offer_anchors(editor, handles, i, selected);
    for (int i = 0; i < arrlen(scene->cars) && !scene->view.hides_keyframes; i++)
        offer_keyframes(editor, handles, i, selected);
    list_each (extra, extras)
        offer(editor, handles, *extra,
              (HandleStyle){.shape = HANDLE_ROUND, .radius = RADIUS.extra, .colour = UI_INK});
    offer_hazards(editor, handles);
    if (ui->pass == PASS_INPUT)
        offer_body(editor, handles, selected);
    arrfree(extras);
    arrfree(arm_starts);
}

static void drag_velocity(SceneEditor *editor, SceneItem item, Vec2 to)
{
    Scene *scene = &editor->document->scene;
    Keyframe *keyframe = &scene->cars[item.index].keyframes[item.part];
    Vec2 arm = vec2_sub(to, keyframe->position);
    double step =
        VELOCITY_ARM.speed_step / shell_speed_unit(editor_shell(editor)).per_metre_a_second;
    double speed =
        (vec2_length(arm) - VELOCITY_ARM.points / editor->canvas->scale) / VELOCITY_ARM.seconds;
    speed = clamp(round(speed / step) * step, 0, SCENE_MAX_SPEED);
    keyframe->has_heading = true;
    keyframe->heading = vec2_heading(arm);
    edit_set_speed(scene, item.index, item.part, keyframe->speed < 0 ? -speed : speed);
    editor_commit_path(editor, true);
}

static void drag_hazard(SceneEditor *editor, int index, Vec2 to)
{
    SceneCar *car = &editor->document->scene.cars[index];
    const Motion *path = playback_motion(&editor->document->playback, index);
    Vec2 nose =
        stop_marks_hazard_point(&editor->document->scene, &editor->document->playback, index);
    Vec2 centre = vec2_add(to, vec2_sub(motion_at(path, car->hazard.time).pose.position, nose));
    car->hazard.time = scene_report_round(motion_nearest_time(path, centre, car->hazard.time), 2);
    editor->car_tab = MAX(editor->car_tab, CAR_TAB_BRAKING);
    playhead_pause_at(editor->playhead, car->hazard.time);
    scene_document_changed(editor->document, CHANGE_MOTION);
}

static void drag_road(SceneEditor *editor, SceneItem item, Vec2 to, bool force_angle)
{
    const Vec2 *points = editor->document->scene.roads[item.index].points;
    if (item.part % 3 == 0)
        to = snap_road(&editor->document->layout, item.index,
                       &points[item.part == 0 ? 3 : item.part - 3], to, editor->canvas->scale,
                       force_angle);
    if (edit_move_road_point(&editor->document->scene, item.index, item.part, to))
        scene_document_changed(editor->document, CHANGE_ROAD_SHAPE);
}

// The opposite corner stays where it is.
static Obb resized_frame(Obb frame, int corner, Vec2 to)
{
    Vec2 signs = corner_signs(corner);
    frame.centre = corner_of(frame, CORNERS - 1 - corner);
    Vec2 diagonal = vec2_sub(to, frame.centre);
    frame.half_length = fmax(signs.z * vec2_dot(frame.forward, diagonal), MIN_BUILDING_SIZE) / 2;
    frame.half_width = fmax(signs.x * vec2_cross(frame.forward, diagonal), MIN_BUILDING_SIZE) / 2;
    frame.centre = corner_of(frame, corner);
    return frame;
}

static void drag_building(SceneEditor *editor, SceneItem item, Vec2 to, bool force_angle)
{
    Scene *scene = &editor->document->scene;
    Obb frame = building_frame(scene->buildings, item.index);
    if (item.part == WHOLE_ITEM)
        frame.centre = to;
    else if (item.part == TURNING_HANDLE)
        frame.forward =
            vec2_from_heading(snap_heading(vec2_heading(vec2_sub(to, frame.centre)), force_angle));
    else
        frame = resized_frame(frame, item.part, to);
    if (edit_place_building(scene, item.index, frame))
        scene_document_changed(editor->document, CHANGE_MOTION);
}

// The whole of one is held by its first end.
static void drag_measurement(SceneEditor *editor, SceneItem item, Vec2 to)
{
    Vec2 *ends = editor->document->scene.measurements[item.index].ends;
    if (item.part == WHOLE_ITEM) {
        Vec2 far_end = vec2_add(to, vec2_sub(ends[1], ends[0]));
        if (!scene_position_is_valid(far_end))
            return;
        ends[1] = far_end;
    }
    ends[MAX(item.part, 0)] = to;
    scene_document_changed(editor->document, CHANGE_METADATA);
}

static void drag_picture(SceneEditor *editor, SceneItem item, Vec2 to)
{
    Pose *pose = &editor->document->scene.underlay.pose;
    if (item.part == TURNING_HANDLE)
        pose->heading = vec2_heading(vec2_sub(to, pose->position));
    else
        pose->position = to;
    scene_document_changed(editor->document, CHANGE_STREETS);
}

void handle_drag(SceneEditor *editor, Handle handle, Vec2 to, bool force_angle)
{
    Scene *scene = &editor->document->scene;
    SceneItem item = handle.item;
    if (handle.is_hazard) {
        drag_hazard(editor, item.index, to);
    } else if (handle.is_velocity) {
        drag_velocity(editor, item, to);
    } else if (item.kind == ITEM_CAR) {
        editor_commit_path(editor, edit_move_keyframe(scene, item.index, item.part, to));
    } else if (item.kind == ITEM_ROAD) {
        drag_road(editor, item, to, force_angle);
    } else if (item.kind == ITEM_SIGN) {
        snap_sign(&editor->document->layout, to, &scene->signs[item.index]);
        scene_document_changed(editor->document, CHANGE_STREETS);
    } else if (item.kind == ITEM_BUILDING) {
        drag_building(editor, item, to, force_angle);
    } else if (item.kind == ITEM_PICTURE) {
        drag_picture(editor, item, to);
    } else {
        drag_measurement(editor, item, to);
    }
}
