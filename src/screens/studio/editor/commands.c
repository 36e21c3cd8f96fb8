#include "screens/studio/editor/commands.h"

#include "accident/motion/keyframe_edit.h"
#include "accident/scene/building_edit.h"
#include "accident/scene/scene_edit.h"
#include "accident/streets/side_switch.h"
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/shell/level_files.h"
#include "screens/studio/editor/tools.h"

#define NEXT_KEYFRAME_AHEAD 10.0 // metres
#define JUNCTION_VIEW 36.0 // metres shown to the north and south; more would make its lanes tiny

void command_add_keyframe(SceneEditor *editor, int car)
{
    Scene *scene = &editor->document->scene;
    const Keyframe *keyframes = scene->cars[car].keyframes;
    double now = editor->playhead->time;
    int last = (int)arrlen(keyframes) - 1, before = 0;
    while (before < last && keyframes[before + 1].time <= now)
        before++;
    bool added;
    if (before == last) {
        Keyframe end = motion_keyframe(playback_motion(&editor->document->playback, car), last);
        Vec2 ahead = pose_point((Pose){end.position, end.heading}, NEXT_KEYFRAME_AHEAD, 0);
        added = edit_append_keyframe(scene, car, ahead);
    } else {
        double halfway = (keyframes[before].time + keyframes[before + 1].time) / 2;
        added = edit_insert_keyframe(scene, car, now > keyframes[before].time ? now : halfway);
    }
    if (added)
        editor_select(editor, item_part(ITEM_CAR, car, before + 1));
    editor_commit_path(editor, added);
}

void command_add_caption(SceneEditor *editor)
{
    tool_choose(editor, TOOL_SELECT);
    int caption =
        edit_add_caption(&editor->document->scene, editor->playhead->time, "Say what happens here");
    editor_select(editor, whole_item(ITEM_CAPTION, caption));
    editor_shell(editor)->ui.field_to_edit = "Words";
    scene_document_changed(editor->document, CHANGE_METADATA);
}

void command_add_junction(SceneEditor *editor, JunctionTemplate kind)
{
    Scene *scene = &editor->document->scene;
    Aabb bounds;
    bool added = edit_add_junction(scene, kind, editor->canvas->centre, &bounds);
    if (added) {
        tool_choose(editor, TOOL_SELECT);
        editor_select(editor, NO_ITEM);
        scene->view.mode = VIEW_MODE_PLAN;
        double middle = aabb_centre(bounds).z;
        bounds.min.z = fmax(bounds.min.z, middle - JUNCTION_VIEW);
        bounds.max.z = fmin(bounds.max.z, middle + JUNCTION_VIEW);
        canvas_fit(editor->canvas, bounds);
    }
    editor_commit(editor, added, CHANGE_STREETS, "The scene has no room for a junction there");
}

// ---- Removing and locking

static bool remove_part(Scene *scene, SceneItem item)
{
    if (item.part == WHOLE_ITEM)
        return false;
    return item.kind == ITEM_CAR ? edit_remove_keyframe(scene, item.index, item.part)
                                 : edit_remove_anchor(scene, item.index, item.part);
}

static void remove_whole(Scene *scene, SceneItem item)
{
    if (item.kind == ITEM_CAR)
        edit_remove_car(scene, item.index);
    else if (item.kind == ITEM_CAPTION)
        edit_remove_caption(scene, item.index);
    else if (item.kind == ITEM_ROAD)
        edit_remove_road(scene, item.index);
    else if (item.kind == ITEM_SIGN)
        arrdel(scene->signs, item.index);
    else if (item.kind == ITEM_PICTURE)
        g_clear_pointer(&scene->underlay.image, g_bytes_unref);
    else if (item.kind == ITEM_BUILDING)
        edit_remove_building(scene, item.index);
    else
        arrdel(scene->measurements, item.index);
}

void command_remove_selected(SceneEditor *editor)
{
    static const SceneChange CHANGES[ITEM_KIND_COUNT] = {
        [ITEM_CAR] = CHANGE_MOTION,      [ITEM_CAPTION] = CHANGE_METADATA,
        [ITEM_ROAD] = CHANGE_STREETS,    [ITEM_SIGN] = CHANGE_STREETS,
        [ITEM_BUILDING] = CHANGE_MOTION, [ITEM_MEASUREMENT] = CHANGE_METADATA,
        [ITEM_PICTURE] = CHANGE_STREETS,
    };
    Scene *scene = &editor->document->scene;
    SceneItem item = editor_selected(editor), next = NO_ITEM;
    if (item.kind == ITEM_NONE)
        return;
    if (item.kind == ITEM_ROAD && scene->roads[item.index].locked) {
        shell_notify(editor_shell(editor), "Unlock the road to remove it");
        return;
    }
    if (item.kind == ITEM_ROAD && item.part != WHOLE_ITEM && item.part % 3 != 0)
        return; // a Bézier handle is removed only with its anchor
    if (remove_part(scene, item))
        next = item_part(item.kind, item.index,
                         item.kind == ITEM_CAR ? MAX(item.part - 1, 0) : WHOLE_ITEM);
    else
        remove_whole(scene, item);
    if (item.kind == ITEM_CAR)
        *editor->selection = NO_SELECTION; // or a removed car might stay the driver
    if (editor->tool == TOOL_PICTURE_SCALE)
        tool_choose(editor, TOOL_SELECT);
    editor_cancel_drag(editor);
    editor_select(editor, next);
    bool reshapes_road = next.kind == ITEM_ROAD;
    scene_document_changed(editor->document,
                           reshapes_road ? CHANGE_ROAD_SHAPE : CHANGES[item.kind]);
}

bool all_roads_locked(const Scene *scene)
{
    bool locked = arrlen(scene->roads) > 0;
    list_each (road, scene->roads)
        locked &= road->locked;
    return locked;
}

void command_lock_roads(SceneEditor *editor, bool locked)
{
    list_each (road, editor->document->scene.roads)
        road->locked = locked;
    scene_document_changed(editor->document, CHANGE_METADATA);
}

void command_keep_left(SceneEditor *editor, bool keeps_left)
{
    Scene *scene = &editor->document->scene;
    if (scene->keeps_left == keeps_left)
        return;
    if (scene_document_is_plain_lesson(editor->document)) {
        editor_shell(editor)->profile->settings.values[SETTING_KEEP_LEFT] = keeps_left;
        shell_notify(editor_shell(editor), "Lessons and new scenes now keep %s",
                     keeps_left ? "left" : "right");
        return;
    }
    scene_switch_side(scene);
    scene_document_changed(editor->document, CHANGE_STREETS);
    if (arrlen(scene->cars) > 0)
        shell_notify(editor_shell(editor), "Traffic keeps %s. Paths stay where you drew them",
                     keeps_left ? "left" : "right");
}

void command_choose_town(SceneEditor *editor)
{
    document_import(editor->document->screen->document, "Open a map from openstreetmap.org/export",
                    TOWN_ENDINGS);
}

void command_choose_picture(SceneEditor *editor)
{
    document_import(editor->document->screen->document, "Open a photograph or a sketch",
                    PICTURE_ENDINGS);
}

void command_add_picture(SceneEditor *editor, Underlay underlay)
{
    Scene *scene = &editor->document->scene;
    underlay.pose.position = aabb_centre(scene_bounds(scene));
    g_bytes_unref(scene->underlay.image);
    scene->underlay = underlay;
    scene_document_changed(editor->document, CHANGE_STREETS);
    command_scale_picture(editor);
    canvas_fit(editor->canvas, underlay_bounds(&underlay));
}

void command_scale_picture(SceneEditor *editor)
{
    tool_choose(editor, TOOL_PICTURE_SCALE);
    editor_select(editor, whole_item(ITEM_PICTURE, 0));
}
