// What a click on the plan does with each tool, and what is shown beforehand.
#include "accident/motion/keyframe_edit.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/drafting_parts.h"
#include "screens/studio/snapping.h"
#include "ui/canvas/paint.h"

#define LEAST_STEP 6.0 // points: a nearer click is the second of a double click
#define PREVIEW_INK colour_faded(UI_INK, 0.35)

static const struct {
    double half_side, height; // metres
} NEW_BUILDING = {5, 8};

const char *const TOOL_NAMES[TOOL_COUNT] = {"Select", "Road",      "Car",
                                            "Light",  "Stop sign", "Building"};

void tool_take(Studio *studio, Tool tool)
{
    Drafting *drafting = studio->drafting;
    drafting->tool = tool;
    drafting->extends = drafting->has_start = false;
    if (tool == TOOL_SELECT)
        return;
    studio->scene.view.mode = VIEW_MODE_PLAN;
    studio->playing = false;
    studio->canvas.auto_fit = false; // so that the ground stays put under the clicks
}

void tool_extend(Studio *studio)
{
    tool_take(studio, things_selected(studio).kind == THING_CAR ? TOOL_CAR : TOOL_ROAD);
    studio->drafting->extends = true;
}

// What the tool is adding to, which undo or the timeline may have taken away.
static int growing(const Studio *studio)
{
    const Drafting *drafting = studio->drafting;
    Thing thing = things_selected(studio);
    bool suits = thing.kind == (drafting->tool == TOOL_CAR ? THING_CAR : THING_ROAD);
    return drafting->extends && suits ? thing.index : SCENE_NONE;
}

void tool_finish(Studio *studio)
{
    int index = growing(studio);
    if (studio->drafting->tool == TOOL_CAR && index != SCENE_NONE)
        things_select(studio, (Thing){THING_CAR, index, 0});
    tool_take(studio, TOOL_SELECT);
}

bool tool_is_drawing(const Studio *studio)
{
    return studio->drafting->has_start || growing(studio) != SCENE_NONE;
}

// Where the next stretch of road or path would begin, or NULL.
static const Vec2 *loose_end(const Studio *studio, Vec2 point)
{
    const Drafting *drafting = studio->drafting;
    int index = growing(studio);
    if (index == SCENE_NONE)
        return drafting->has_start ? &drafting->start : NULL;
    if (drafting->tool == TOOL_CAR)
        return &arrlast(studio->scene.cars[index].keyframes).position;
    const Vec2 *first = studio->scene.roads[index].points, *last = &arrlast(first);
    return vec2_distance(*first, point) < vec2_distance(*last, point) ? first : last;
}

static Vec2 road_spot(const Studio *studio, Vec2 point, bool squarely)
{
    return snap_road(&studio->layout, growing(studio), loose_end(studio, point), point,
                     studio->canvas.scale, squarely);
}

static void place_road(Studio *studio, Vec2 point)
{
    Drafting *drafting = studio->drafting;
    Scene *scene = &studio->scene;
    int road = growing(studio);
    if (road != SCENE_NONE) {
        command_settle(studio, edit_extend_road(scene, road, point), EDITED_STREETS,
                       "The road is locked, or that is too near its end");
    } else if (drafting->has_start) {
        drafting->has_start = false;
        drafting->extends = edit_add_road(scene, drafting->start, point);
        if (drafting->extends)
            things_select(studio, (Thing){THING_ROAD, (int)arrlen(scene->roads) - 1, WHOLE});
        command_settle(studio, drafting->extends, EDITED_STREETS,
                       "That road is too short, or one too many");
    } else {
        drafting->has_start = true;
        drafting->start = point;
        things_select(studio, NO_THING);
    }
}

// A lane gives a keyframe its heading too, unless the car is driving across it or against it.
static void follow_lane(Scene *scene, int car, Pose lane)
{
    Keyframe *keyframes = scene->cars[car].keyframes, *last = &arrlast(keyframes);
    if (last > keyframes) {
        Vec2 way = vec2_unit(vec2_sub(last->position, last[-1].position));
        if (last[-1].has_heading && vec2_dot(way, vec2_from_heading(last[-1].heading)) < 0.5)
            last[-1].has_heading = false;
        if (vec2_dot(way, vec2_from_heading(lane.heading)) < 0.5)
            return;
    }
    last->has_heading = true;
    last->heading = lane.heading;
    edit_move_keyframe(scene, car, (int)(last - keyframes), last->position); // for the times
}

static void place_car(Studio *studio, Vec2 point)
{
    Scene *scene = &studio->scene;
    Pose lane;
    bool on_lane = snap_lane(&studio->layout, point, studio->canvas.scale, &lane);
    point = on_lane ? lane.position : point;
    int car = growing(studio);
    bool made =
        car == SCENE_NONE ? edit_add_car(scene, point) : edit_append_keyframe(scene, car, point);
    if (made) {
        studio->drafting->extends = true;
        if (on_lane)
            follow_lane(scene, scene->view.car, lane);
        things_select(studio, (Thing){THING_CAR, scene->view.car, scene->view.keyframe});
    }
    command_settle(studio, made, EDITED_CARS, "The scene has no room for more");
}

static SceneSign sign_for(const Studio *studio, Vec2 point)
{
    SignKind kind = studio->drafting->tool == TOOL_LIGHT ? SIGN_LIGHT : SIGN_STOP;
    SceneSign sign = scene_sign_new(kind, (Pose){point});
    snap_sign(&studio->layout, point, &sign);
    return sign;
}

// It takes the place of any that stands on the same spot.
static void place_sign(Studio *studio, Vec2 point)
{
    Scene *scene = &studio->scene;
    SceneSign sign = sign_for(studio, point);
    if (sign.kind == SIGN_LIGHT)
        snap_phase(scene, &sign);
    for (ptrdiff_t i = arrlen(scene->signs) - 1; i >= 0; i--)
        if (vec2_distance(scene->signs[i].pose.position, sign.pose.position) < SCENE_MIN_SIZE)
            arrdel(scene->signs, i);
    arrput(scene->signs, sign);
    things_select(studio, (Thing){THING_SIGN, (int)arrlen(scene->signs) - 1, WHOLE});
    studio_edited(studio, EDITED_STREETS);
}

static Aabb building_plot(Vec2 point)
{
    Aabb room = aabb_around((Vec2){0}, MAX_COORDINATE - NEW_BUILDING.half_side);
    return aabb_around(aabb_nearest(room, point), NEW_BUILDING.half_side);
}

static void place_building(Studio *studio, Vec2 point)
{
    Scene *scene = &studio->scene;
    arrput(scene->buildings, ((Solid){building_plot(point), NEW_BUILDING.height, SOLID_BUILDING}));
    tool_take(studio, TOOL_SELECT);
    things_select(studio, (Thing){THING_BUILDING, (int)arrlen(scene->buildings) - 1, WHOLE});
    studio_edited(studio, EDITED_CARS);
}

void tool_click(Studio *studio, Vec2 point, bool squarely)
{
    Tool tool = studio->drafting->tool;
    const Vec2 *end = loose_end(studio, point);
    if (end && vec2_distance(*end, point) * studio->canvas.scale < LEAST_STEP)
        return;
    if (tool == TOOL_SELECT)
        things_select(studio, things_at(studio, point));
    else if (tool == TOOL_ROAD)
        place_road(studio, road_spot(studio, point, squarely));
    else if (tool == TOOL_CAR)
        place_car(studio, point);
    else if (tool == TOOL_BUILDING)
        place_building(studio, point);
    else
        place_sign(studio, point);
}

static void paint_band(const Canvas *canvas, Vec2 from, Vec2 to, double metres)
{
    StripPoint strip[] = {{from, metres, PREVIEW_INK}, {to, metres, PREVIEW_INK}};
    if (vec2_distance(from, to) > 0)
        canvas_paint_strip(canvas, strip, 2, false, 0);
}

void tool_paint_preview(const Studio *studio, bool squarely)
{
    const Canvas *canvas = &studio->canvas;
    Tool tool = studio->drafting->tool;
    Vec2 point = canvas_ground(canvas, canvas->pointer);
    const Vec2 *end = loose_end(studio, point);
    Pose lane;
    if (tool == TOOL_ROAD) {
        point = road_spot(studio, point, squarely);
        paint_band(canvas, end ? *end : point, point, SCENE_ROAD_WIDTH);
    } else if (tool == TOOL_CAR && snap_lane(&studio->layout, point, canvas->scale, &lane)) {
        VehicleSize size = vehicle_size(VEHICLE_CAR);
        point = lane.position;
        paint_band(canvas, pose_point(lane, -size.length / 2, 0),
                   pose_point(lane, size.length / 2, 0), size.width);
    } else if (tool == TOOL_BUILDING) {
        Aabb plot = building_plot(point);
        paint_band(canvas, (Vec2){plot.min.x, point.z}, (Vec2){plot.max.x, point.z},
                   aabb_size(plot).z);
    } else if (tool == TOOL_LIGHT || tool == TOOL_STOP_SIGN) {
        SceneSign sign = sign_for(studio, point);
        point = sign.pose.position;
        canvas_paint_line(canvas, point, pose_point(sign.pose, 0, -sign.stop_line_length), 4,
                          UI_ACCENT);
    }
    HandleStyle dot = {HANDLE_ROUND, 4, UI_ACCENT};
    if (end) {
        canvas_paint_line(canvas, *end, point, 2, UI_ACCENT);
        paint_handle(&canvas->painter, canvas_point(canvas, *end), dot, false);
    }
    paint_handle(&canvas->painter, canvas_point(canvas, point), dot, false);
}
