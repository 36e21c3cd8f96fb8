#include "screens/studio/editor/handles.h"

#include "accident/motion/keyframe_edit.h"
#include "accident/scene/scene_edit.h"
#include "accident/scene_report.h"
#include "accident/stop_marks.h"
#include "core/list.h"
#include "screens/studio/editor/snapping.h"
#include "screens/studio/plan/signs.h"
#include "ui/canvas/paint.h"

#define ARM_INK colour_faded(UI_INK, 0.7)
#define CORNERS 4
#define MIN_BUILDING_SIZE 1.0 // metres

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

static Vec2 corner_of(Aabb box, int corner)
{
    return (Vec2){corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.z : box.min.z};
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
        Aabb box = scene->buildings[item.index].box;
        for (int i = 0; i < CORNERS; i++) {
            SceneItem corner = item_part(ITEM_BUILDING, item.index, i);
            arrput(extras, ((Handle){.item = corner, .position = corner_of(box, i)}));
            arrput(*arm_starts, corner_of(box, (int[CORNERS]){1, 3, 0, 2}[i]));
        }
    }
    return extras;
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

// A sign can be dragged at once, but a building only when selected, or it would hinder panning.
static void offer_body(const SceneEditor *editor, Handle **handles, SceneItem selected)
{
    const Scene *scene = &editor->document->scene;
    Canvas *canvas = editor->canvas;
    Handle handle = {.item = editor_pick(editor, canvas_ground(canvas, canvas->pointer))};
    if (handle.item.kind == ITEM_SIGN)
        handle.position = scene->signs[handle.item.index].pose.position;
    else if (handle.item.kind == ITEM_BUILDING && is_same_item(handle.item, selected))
        handle.position = aabb_centre(scene->buildings[handle.item.index].box);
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

// Only signs and roads need this: the plan highlights a car, and a building shows its corners.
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

    for (int i = 0; i < arrlen(scene->roads); i++)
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

static Aabb dragged_box(Aabb box, int corner, Vec2 to)
{
    if (corner == WHOLE_ITEM) {
        Vec2 size = aabb_size(box);
        Aabb limits = aabb_around((Vec2){0}, MAX_COORDINATE - fmax(size.x, size.z) / 2);
        return aabb_moved(box, vec2_sub(aabb_nearest(limits, to), aabb_centre(box)));
    }
    Vec2 opposite = corner_of(box, CORNERS - 1 - corner);
    to.x = corner & 1 ? fmax(to.x, opposite.x + MIN_BUILDING_SIZE)
                      : fmin(to.x, opposite.x - MIN_BUILDING_SIZE);
    to.z = corner & 2 ? fmax(to.z, opposite.z + MIN_BUILDING_SIZE)
                      : fmin(to.z, opposite.z - MIN_BUILDING_SIZE);
    return aabb_spanning(opposite, to);
}

// Any outline is moved and stretched with the box.
static void fit_to_box(Solid *solid, Aabb box)
{
    Vec2 size = aabb_size(solid->box);
    for (int i = 0; i < solid->footprint.count; i++) {
        Vec2 offset = vec2_sub(solid->footprint.corners[i], solid->box.min);
        solid->footprint.corners[i] = (Vec2){lerp(box.min.x, box.max.x, offset.x / size.x),
                                             lerp(box.min.z, box.max.z, offset.z / size.z)};
    }
    solid->box = box;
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
    } else {
        Solid *building = &scene->buildings[item.index];
        fit_to_box(building, dragged_box(building->box, item.part, to));
        scene_document_changed(editor->document, CHANGE_MOTION);
    }
}
