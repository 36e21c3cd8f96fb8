#include "screens/studio/editor/scene_editor.h"

#include "accident/scene/building_edit.h"
#include "accident/streets/road_projection.h"
#include "core/list.h"
#include "screens/studio/plan/measurements.h"
#include "screens/studio/plan/signs.h"

#define PICK_TOLERANCE 4.0    // points by which a click may miss
#define SMALL_USER_REACH 14.0 // points round a person or a rider

static bool outline_contains(Obb outline, Vec2 point, double margin)
{
    Vec2 offset = vec2_sub(point, outline.centre);
    return fabs(vec2_dot(outline.forward, offset)) < outline.half_length + margin &&
           fabs(vec2_cross(outline.forward, offset)) < outline.half_width + margin;
}

// The topmost, except that a person or a rider has a wider reach, and competes by nearness.
static int pick_car(const SceneEditor *editor, Vec2 point)
{
    const SceneCar *cars = editor->document->scene.cars;
    double scale = editor->canvas->scale, best_gap = INFINITY;
    int best = SCENE_NONE;
    for (int i = (int)arrlen(cars) - 1; i >= 0; i--) {
        Obb outline = playback_car(&editor->document->playback, i, editor->playhead->time).obb;
        double gap = vec2_distance(outline.centre, point);
        bool is_small = vehicle_is_vulnerable(cars[i].body);
        bool is_hit = outline_contains(outline, point, PICK_TOLERANCE / scale) ||
                      (is_small && gap * scale < SMALL_USER_REACH);
        if (is_hit && (best == SCENE_NONE ||
                       (gap < best_gap && (is_small || vehicle_is_vulnerable(cars[best].body))))) {
            best = i;
            best_gap = gap;
        }
    }
    return best;
}

static bool measurement_contains(const Canvas *canvas, Measurement measurement, Vec2 point)
{
    const Vec2 *ends = measurement.ends;
    Vec2 nearest = vec2_lerp(ends[0], ends[1], segment_nearest(ends[0], ends[1], point));
    return vec2_within(nearest, point, PICK_TOLERANCE / canvas->scale) ||
           area_contains(plan_measurement_label(canvas, measurement), canvas_point(canvas, point));
}

SceneItem editor_pick(const SceneEditor *editor, Vec2 point)
{
    const Scene *scene = &editor->document->scene;
    const Canvas *canvas = editor->canvas;
    double tolerance = PICK_TOLERANCE / canvas->scale;
    int car = pick_car(editor, point);
    if (car != SCENE_NONE)
        return whole_item(ITEM_CAR, car);
    for (int i = scene_item_count(scene, ITEM_MEASUREMENT) - 1; i >= 0; i--)
        if (measurement_contains(canvas, scene->measurements[i], point))
            return whole_item(ITEM_MEASUREMENT, i);
    for (int i = scene_item_count(scene, ITEM_SIGN) - 1; i >= 0; i--)
        if (area_contains(area_inset(plan_sign_area(canvas, &scene->signs[i]), -PICK_TOLERANCE,
                                     -PICK_TOLERANCE),
                          canvas_point(canvas, point)))
            return whole_item(ITEM_SIGN, i);
    for (int i = scene_item_count(scene, ITEM_BUILDING) - 1; i >= 0; i--)
        if (vec2_distance(solid_nearest(&scene->buildings[i], point), point) < tolerance)
            return whole_item(ITEM_BUILDING, building_first_piece(scene->buildings, i));
    int road = project_onto_road(&editor->document->layout, SCENE_NONE, point, tolerance).road;
    return road == SCENE_NONE ? NO_ITEM : whole_item(ITEM_ROAD, road);
}

SceneItem editor_selected(const SceneEditor *editor)
{
    return selection_item(editor->selection, &editor->document->scene);
}

void editor_select(SceneEditor *editor, SceneItem item)
{
    const Scene *scene = &editor->document->scene;
    SceneItem before = editor_selected(editor);
    editor->width_was_typed &= item.kind == before.kind && item.index == before.index;
    selection_set(editor->selection, scene, item);
    if (item.kind == ITEM_CAR && item.part != WHOLE_ITEM) {
        playhead_pause_at(editor->playhead, scene->cars[item.index].keyframes[item.part].time);
        editor->car_tab = CAR_TAB_KEYFRAMES;
    } else if (item.kind == ITEM_CAPTION) {
        playhead_pause_at(editor->playhead, scene->captions[item.index].time);
    }
}

void editor_cancel_drag(SceneEditor *editor)
{
    canvas_end_drag(editor->canvas);
    editor->pending_event = (CanvasEvent){.kind = CANVAS_IDLE};
}

void editor_commit(SceneEditor *editor, bool succeeded, SceneChange change, const char *message)
{
    if (succeeded)
        scene_document_changed(editor->document, change);
    else
        shell_notify(editor_shell(editor), "%s", message);
}

void editor_commit_path(SceneEditor *editor, bool succeeded)
{
    if (succeeded)
        editor_select(editor, editor_selected(editor));
    editor_commit(editor, succeeded, CHANGE_MOTION,
                  "The car could not do that within the limits of a scene");
}
