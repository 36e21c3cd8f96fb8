#include "screens/studio/editor/tools.h"

#include "accident/scene/building_edit.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/editor/path_tool.h"
#include "screens/studio/editor/picture_tool.h"
#include "screens/studio/editor/snapping.h"
#include "screens/studio/plan/measurements.h"
#include "ui/canvas/paint.h"

#define MIN_CLICK_STEP 6.0 // points: a nearer click is the second of a double click
#define RING_SNAP 20.0     // points from the far end of a road within which a click closes it
#define PREVIEW_INK colour_faded(UI_INK, 0.35)

static const struct {
    double half_side, height; // metres
} NEW_BUILDING = {.half_side = 5, .height = 8};

const char *const TOOL_NAMES[TOOL_COUNT] = {
    [TOOL_SELECT] = "Select",
    [TOOL_ROAD] = "Road",
    [TOOL_CAR] = "Car",
    [TOOL_LIGHT] = "Light",
    [TOOL_STOP_SIGN] = "Stop sign",
    [TOOL_BUILDING] = "Building",
    [TOOL_GIVE_WAY] = "Give way",
    [TOOL_TAPE] = "Tape measure",
    [TOOL_PICTURE_SCALE] = "Set scale",
};

void tool_choose(SceneEditor *editor, Tool tool)
{
    editor->tool = tool;
    editor->scale_click_count = 0;
    editor->body = VEHICLE_SALOON;
    editor->parks = false;
    editor->extending = editor->has_first_click = editor->has_road_end = false;
    if (tool == TOOL_SELECT)
        return;
    editor->document->scene.view.mode = VIEW_MODE_PLAN;
    editor->playhead->playing = false;
    editor->canvas->auto_fit = false; // so that the ground stays put under the clicks
}

void tool_extend(SceneEditor *editor)
{
    SceneItem item = editor_selected(editor);
    tool_choose(editor, item.kind == ITEM_CAR ? TOOL_CAR : TOOL_ROAD);
    if (item.kind == ITEM_CAR)
        editor->body = editor->document->scene.cars[item.index].body;
    editor->extending = true;
}

// The road or car that the tool is adding to, or SCENE_NONE. Undo or the timeline may deselect it.
static int extended_index(const SceneEditor *editor)
{
    SceneItem item = editor_selected(editor);
    bool matches_tool = item.kind == (editor->tool == TOOL_CAR ? ITEM_CAR : ITEM_ROAD);
    return editor->extending && matches_tool ? item.index : SCENE_NONE;
}

void tool_finish(SceneEditor *editor)
{
    int index = extended_index(editor);
    if (editor->tool == TOOL_CAR && index != SCENE_NONE)
        editor_select(editor, item_part(ITEM_CAR, index, 0));
    tool_choose(editor, TOOL_SELECT);
}

bool tool_is_drawing(const SceneEditor *editor)
{
    return editor->has_first_click || extended_index(editor) != SCENE_NONE;
}

// The end that was drawn last, or else the one nearer to a point.
static RoadEnd growing_end(const SceneEditor *editor, const Vec2 *points, Vec2 point)
{
    if (editor->has_road_end)
        return editor->road_end;
    return vec2_distance(*points, point) < vec2_distance(arrlast(points), point) ? ROAD_START
                                                                                 : ROAD_END;
}

// Where the next stretch of road or path would begin, or NULL.
static const Vec2 *drawing_end(const SceneEditor *editor, Vec2 point)
{
    int index = extended_index(editor);
    if (index == SCENE_NONE)
        return editor->has_first_click ? &editor->first_click : NULL;
    if (editor->tool == TOOL_CAR)
        return &arrlast(editor->document->scene.cars[index].keyframes).position;
    const Vec2 *points = editor->document->scene.roads[index].points;
    return growing_end(editor, points, point) == ROAD_START ? points : &arrlast(points);
}

// A road of two or more segments also snaps to its own far end, to make a ring.
static Vec2 snapped_road_point(const SceneEditor *editor, Vec2 point, bool force_angle)
{
    int road = extended_index(editor);
    const Vec2 *end = drawing_end(editor, point);
    if (road != SCENE_NONE && end) {
        const Vec2 *points = editor->document->scene.roads[road].points;
        Vec2 far_end = end == points ? arrlast(points) : *points;
        if (arrlen(points) > 4 && vec2_distance(far_end, point) * editor->canvas->scale < RING_SNAP)
            return far_end;
    }
    return snap_road(&editor->document->layout, road, end, point, editor->canvas->scale,
                     force_angle);
}

// Clicks in one run share each bend. A road from before the run keeps its shape.
static bool extend_road(SceneEditor *editor, int road, Vec2 point)
{
    Scene *scene = &editor->document->scene;
    int last = (int)arrlen(scene->roads[road].points) - 1;
    RoadEnd end = growing_end(editor, scene->roads[road].points, point);
    if (!edit_extend_road(scene, road, end, point))
        return false;
    if (editor->has_road_end)
        edit_round_anchor(scene, road, end == ROAD_START ? 3 : last);
    bool is_ring = edit_round_anchor(scene, road, 0);
    editor->extending = editor->has_road_end = !is_ring;
    editor->road_end = end;
    return true;
}

static void place_road(SceneEditor *editor, Vec2 point)
{
    Scene *scene = &editor->document->scene;
    int road = extended_index(editor);
    if (road != SCENE_NONE) {
        editor_commit(editor, extend_road(editor, road, point), CHANGE_STREETS,
                      "The road is locked, or that is too near its end");
    } else if (editor->has_first_click) {
        editor->has_first_click = false;
        editor->extending = edit_add_road(scene, editor->first_click, point);
        editor->has_road_end = true;
        editor->road_end = ROAD_END;
        if (editor->extending)
            editor_select(editor, whole_item(ITEM_ROAD, (int)arrlen(scene->roads) - 1));
        editor_commit(editor, editor->extending, CHANGE_STREETS,
                      "That road is too short, or one too many");
    } else {
        editor->has_first_click = true;
        editor->first_click = point;
        editor_select(editor, NO_ITEM);
    }
}

static SceneSign snapped_sign(const SceneEditor *editor, Vec2 point)
{
    SignKind kind = editor->tool == TOOL_LIGHT      ? SIGN_LIGHT
                    : editor->tool == TOOL_GIVE_WAY ? SIGN_GIVE_WAY
                                                    : SIGN_STOP;
    SceneSign sign = scene_sign_new(kind, (Pose){.position = point});
    sign.on_left = editor->document->scene.keeps_left;
    snap_sign(&editor->document->layout, point, &sign);
    return sign;
}

// Replaces any sign on the same spot.
static void place_sign(SceneEditor *editor, Vec2 point)
{
    Scene *scene = &editor->document->scene;
    SceneSign sign = snapped_sign(editor, point);
    if (sign.kind == SIGN_LIGHT)
        snap_light_cycle(scene, &sign);
    for (ptrdiff_t i = arrlen(scene->signs) - 1; i >= 0; i--)
        if (vec2_distance(scene->signs[i].pose.position, sign.pose.position) < SCENE_MIN_SIZE)
            arrdel(scene->signs, i);
    arrput(scene->signs, sign);
    editor_select(editor, whole_item(ITEM_SIGN, (int)arrlen(scene->signs) - 1));
    scene_document_changed(editor->document, CHANGE_STREETS);
}

static Pose new_building_pose(const SceneEditor *editor, Vec2 point)
{
    Aabb limits = aabb_around((Vec2){0}, MAX_COORDINATE - 2 * NEW_BUILDING.half_side);
    return (Pose){aabb_nearest(limits, point),
                  snap_building_heading(&editor->document->layout, point)};
}

static void place_building(SceneEditor *editor, Vec2 point)
{
    Scene *scene = &editor->document->scene;
    Pose pose = new_building_pose(editor, point);
    double half = NEW_BUILDING.half_side;
    Solid building = {.box = aabb_around(pose.position, half),
                      .height = NEW_BUILDING.height,
                      .kind = SOLID_BUILDING};
    arrput(scene->buildings, building);
    if (pose.heading != 0)
        edit_place_building(scene, (int)arrlen(scene->buildings) - 1,
                            (Obb){pose.position, vec2_from_heading(pose.heading), half, half});
    tool_choose(editor, TOOL_SELECT);
    editor_select(editor, whole_item(ITEM_BUILDING, (int)arrlen(scene->buildings) - 1));
    scene_document_changed(editor->document, CHANGE_MOTION);
}

static void place_tape(SceneEditor *editor, Vec2 point)
{
    if (!editor->has_first_click) {
        editor->has_first_click = true;
        editor->first_click = point;
        editor_select(editor, NO_ITEM);
        return;
    }
    Scene *scene = &editor->document->scene;
    int count = (int)arrlen(scene->measurements);
    if (count < SCENE_MAX_MEASUREMENTS) {
        arrput(scene->measurements, ((Measurement){{editor->first_click, point}}));
        editor_select(editor, whole_item(ITEM_MEASUREMENT, count));
    }
    tool_choose(editor, TOOL_SELECT);
    editor_commit(editor, count < SCENE_MAX_MEASUREMENTS, CHANGE_METADATA,
                  "A scene has room for 100 distances");
}

void tool_click(SceneEditor *editor, Vec2 point, bool force_angle)
{
    Tool tool = editor->tool;
    const Vec2 *end = drawing_end(editor, point);
    if (end && vec2_distance(*end, point) * editor->canvas->scale < MIN_CLICK_STEP)
        return;
    if (tool == TOOL_SELECT)
        editor_select(editor, editor_pick(editor, point));
    else if (tool == TOOL_ROAD)
        place_road(editor, snapped_road_point(editor, point, force_angle));
    else if (tool == TOOL_CAR)
        path_tool_click(editor, extended_index(editor), point);
    else if (tool == TOOL_BUILDING)
        place_building(editor, point);
    else if (tool == TOOL_TAPE)
        place_tape(editor, point);
    else if (tool == TOOL_PICTURE_SCALE)
        picture_tool_click(editor, point);
    else
        place_sign(editor, point);
}

static void paint_band(const Canvas *canvas, Vec2 from, Vec2 to, double width)
{
    StripPoint strip[] = {{.position = from, .width = width, .colour = PREVIEW_INK},
                          {.position = to, .width = width, .colour = PREVIEW_INK}};
    if (vec2_distance(from, to) > 0)
        canvas_paint_strip(canvas, strip, 2, false, 0);
}

void tool_paint_preview(const SceneEditor *editor, bool force_angle)
{
    const Canvas *canvas = editor->canvas;
    Tool tool = editor->tool;
    Vec2 point = canvas_ground(canvas, canvas->pointer);
    const Vec2 *end = drawing_end(editor, point);
    Pose lane;
    if (tool == TOOL_ROAD) {
        point = snapped_road_point(editor, point, force_angle);
        paint_band(canvas, end ? *end : point, point, SCENE_ROAD_WIDTH);
    } else if (tool == TOOL_CAR && path_tool_snap(editor, point, &lane)) {
        CarSpec size = VEHICLES[editor->body].car;
        point = lane.position;
        paint_band(canvas, pose_point(lane, -size.length / 2, 0),
                   pose_point(lane, size.length / 2, 0), size.width);
    } else if (tool == TOOL_BUILDING) {
        Pose pose = new_building_pose(editor, point);
        double half = NEW_BUILDING.half_side;
        paint_band(canvas, pose_point(pose, 0, -half), pose_point(pose, 0, half), 2 * half);
    } else if (tool == TOOL_TAPE && end) {
        plan_paint_measurement(canvas, (Measurement){{*end, point}}, UI_ACCENT);
    } else if (tool == TOOL_LIGHT || tool == TOOL_STOP_SIGN || tool == TOOL_GIVE_WAY) {
        SceneSign sign = snapped_sign(editor, point);
        point = sign.pose.position;
        canvas_paint_line(canvas, point, scene_sign_line_end(&sign), 4, UI_ACCENT);
    }
    HandleStyle dot = {.shape = HANDLE_ROUND, .radius = 4, .colour = UI_ACCENT};
    if (end) {
        canvas_paint_line(canvas, *end, point, 2, UI_ACCENT);
        paint_handle(&canvas->painter, canvas_point(canvas, *end), dot, false);
    }
    paint_handle(&canvas->painter, canvas_point(canvas, point), dot, false);
}
