// The handles on the plan, and what dragging each one does.
#include "accident/motion/keyframe_edit.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/drafting_parts.h"
#include "screens/studio/plan/parts.h"
#include "screens/studio/snapping.h"
#include "ui/canvas/paint.h"

#define ARM_INK colour_faded(UI_INK, 0.7)
#define CORNERS 4
#define LEAST_BUILDING 1.0 // metres

// In points.
static const struct {
    double keyframe, other_keyframe, anchor, knob;
} RADIUS = {.keyframe = 6, .other_keyframe = 4.5, .anchor = 5, .knob = 3.5};

// The tip of a keyframe's vector lies as far off as the car goes in so many seconds, and some
// points more, so that a standing car can still be turned.
static const struct {
    double seconds, points;
    double speed_step; // of the player's unit
} VECTOR = {.seconds = 0.5, .points = 22, .speed_step = 1};

static void offer(Studio *studio, Handle handle, HandleStyle style)
{
    Handle **handles = &studio->drafting->handles;
    canvas_handle(&studio->canvas, (int)arrlen(*handles), handle.position, style);
    arrput(*handles, handle);
}

static bool is_same(Thing a, Thing b)
{
    return a.kind == b.kind && a.index == b.index && a.part == b.part;
}

static void offer_keyframes(Studio *studio, int index, Thing selected)
{
    const SceneCar *car = &studio->scene.cars[index];
    bool chosen = selected.kind == THING_CAR && selected.index == index;
    for (int i = 0; i < arrlen(car->keyframes); i++) {
        Thing thing = {THING_CAR, index, i};
        offer(studio, (Handle){thing, .position = car->keyframes[i].position},
              (HandleStyle){HANDLE_DIAMOND, chosen ? RADIUS.keyframe : RADIUS.other_keyframe,
                            colour_mix(colour_hex(car->colour), UI_INK, 0.3),
                            is_same(thing, selected)});
    }
}

static Handle tip_of(const Studio *studio, int car, int index)
{
    Keyframe keyframe = motion_keyframe(playback_motion(&studio->playback, car), index);
    double reach = VECTOR.points / studio->canvas.scale + fabs(keyframe.speed) * VECTOR.seconds;
    return (Handle){{THING_CAR, car, index},
                    true,
                    pose_point((Pose){keyframe.position, keyframe.heading}, reach, 0)};
}

static Vec2 corner_of(Aabb box, int corner)
{
    return (Vec2){corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.z : box.min.z};
}

// The selected thing's own handles, as a new list. `roots` gets where the arm of each begins.
static Handle *knobs_of(const Studio *studio, Thing thing, Vec2 **roots)
{
    const Scene *scene = &studio->scene;
    Handle *knobs = NULL;
    if (thing.kind == THING_CAR && !scene->view.hides_keyframes) {
        const Keyframe *keyframes = scene->cars[thing.index].keyframes;
        for (int i = 0; i < arrlen(keyframes); i++) {
            arrput(knobs, tip_of(studio, thing.index, i));
            arrput(*roots, keyframes[i].position);
        }
    } else if (thing.kind == THING_ROAD && !scene->roads[thing.index].locked) {
        const Vec2 *points = scene->roads[thing.index].points;
        for (int i = 0; i < arrlen(points); i++) {
            if (i % 3 == 0)
                continue;
            arrput(knobs, ((Handle){{THING_ROAD, thing.index, i}, .position = points[i]}));
            arrput(*roots, points[i % 3 == 1 ? i - 1 : i + 1]);
        }
    } else if (thing.kind == THING_BUILDING) {
        Aabb box = scene->buildings[thing.index].box;
        for (int i = 0; i < CORNERS; i++) {
            Thing corner = {THING_BUILDING, thing.index, i};
            arrput(knobs, ((Handle){corner, .position = corner_of(box, i)}));
            arrput(*roots, corner_of(box, (int[CORNERS]){1, 3, 0, 2}[i]));
        }
    }
    return knobs;
}

static void offer_anchors(Studio *studio, int index, Thing selected)
{
    const SceneRoad *road = &studio->scene.roads[index];
    for (int i = 0; i < arrlen(road->points) && !road->locked; i += 3) {
        Thing thing = {THING_ROAD, index, i};
        offer(studio, (Handle){thing, .position = road->points[i]},
              (HandleStyle){HANDLE_ROUND, RADIUS.anchor, UI_INK, is_same(thing, selected)});
    }
}

// A sign can be dragged at once, but a building only when selected, or it would hinder panning.
static void offer_body(Studio *studio, Thing selected)
{
    const Scene *scene = &studio->scene;
    Canvas *canvas = &studio->canvas;
    Handle handle = {things_at(studio, canvas_ground(canvas, canvas->pointer))};
    if (handle.thing.kind == THING_SIGN)
        handle.position = scene->signs[handle.thing.index].pose.position;
    else if (handle.thing.kind == THING_BUILDING && is_same(handle.thing, selected))
        handle.position = aabb_centre(scene->buildings[handle.thing.index].box);
    else
        return;
    canvas_body(canvas, (int)arrlen(studio->drafting->handles), handle.position);
    arrput(studio->drafting->handles, handle);
}

// The plan marks the selected car itself, and a building's corners show that it is.
static void paint_selection(const Studio *studio, Thing selected)
{
    const Canvas *canvas = &studio->canvas;
    if (selected.kind == THING_SIGN) {
        ScreenRect sign = plan_sign_area(canvas, &studio->scene.signs[selected.index]);
        paint_outline(&canvas->painter, area_inset(sign, -UI_GAP, -UI_GAP), UI_WIDGET_RADIUS, 2,
                      UI_ACCENT);
    } else if (selected.kind == THING_ROAD && selected.index < arrlen(studio->layout.roads)) {
        const SampledRoad *road = &studio->layout.roads[selected.index];
        StripPoint *strip = NULL;
        list_each (sample, road->samples)
            arrput(strip,
                   ((StripPoint){sample->position, road->width, colour_faded(UI_INK, 0.16)}));
        canvas_paint_strip(canvas, strip, (int)arrlen(strip), false, 0);
        arrfree(strip);
    }
}

// Those that come and go with the selection are last, so that the rest keep their numbers.
void handles_offer(Studio *studio, const Ui *ui)
{
    const Scene *scene = &studio->scene;
    const Canvas *canvas = &studio->canvas;
    Thing selected = things_selected(studio);
    if (ui->pass == PASS_PAINT)
        paint_selection(studio, selected);
    Vec2 *roots = NULL;
    Handle *knobs = knobs_of(studio, selected, &roots);
    for (int i = 0; i < arrlen(knobs) && ui->pass == PASS_PAINT; i++)
        canvas_paint_line(canvas, roots[i], knobs[i].position, 1.5, ARM_INK);

    for (int i = 0; i < arrlen(scene->roads); i++)
        offer_anchors(studio, i, selected);
    for (int i = 0; i < arrlen(scene->cars) && !scene->view.hides_keyframes; i++)
        offer_keyframes(studio, i, selected);
    list_each (knob, knobs)
        offer(studio, *knob, (HandleStyle){HANDLE_ROUND, RADIUS.knob, UI_INK});
    if (ui->pass == PASS_INPUT)
        offer_body(studio, selected);
    arrfree(knobs);
    arrfree(roots);
}

static void drag_tip(Studio *studio, Thing thing, Vec2 to)
{
    Scene *scene = &studio->scene;
    Keyframe *keyframe = &scene->cars[thing.index].keyframes[thing.part];
    Vec2 vector = vec2_sub(to, keyframe->position);
    double step = VECTOR.speed_step / shell_speed_unit(studio->screen.shell).per_metre_a_second;
    double speed = (vec2_length(vector) - VECTOR.points / studio->canvas.scale) / VECTOR.seconds;
    speed = clamp(round(speed / step) * step, 0, SCENE_MAX_SPEED);
    keyframe->has_heading = true;
    keyframe->heading = vec2_heading(vector);
    edit_set_speed(scene, thing.index, thing.part, keyframe->speed < 0 ? -speed : speed);
    command_settle_path(studio, true);
}

static void drag_road(Studio *studio, Thing thing, Vec2 to, bool squarely)
{
    const Vec2 *points = studio->scene.roads[thing.index].points;
    if (thing.part % 3 == 0)
        to = snap_road(&studio->layout, thing.index, &points[thing.part == 0 ? 3 : thing.part - 3],
                       to, studio->canvas.scale, squarely);
    if (edit_move_road_point(&studio->scene, thing.index, thing.part, to))
        studio_edited(studio, EDITED_COURSE);
}

static Aabb dragged_box(Aabb box, int corner, Vec2 to)
{
    if (corner == WHOLE) {
        Vec2 size = aabb_size(box);
        Aabb room = aabb_around((Vec2){0}, MAX_COORDINATE - fmax(size.x, size.z) / 2);
        return aabb_moved(box, vec2_sub(aabb_nearest(room, to), aabb_centre(box)));
    }
    Vec2 fixed = corner_of(box, CORNERS - 1 - corner);
    to.x = corner & 1 ? fmax(to.x, fixed.x + LEAST_BUILDING) : fmin(to.x, fixed.x - LEAST_BUILDING);
    to.z = corner & 2 ? fmax(to.z, fixed.z + LEAST_BUILDING) : fmin(to.z, fixed.z - LEAST_BUILDING);
    return aabb_spanning(fixed, to);
}

void handles_drag(Studio *studio, Handle handle, Vec2 to, bool squarely)
{
    Scene *scene = &studio->scene;
    Thing thing = handle.thing;
    if (handle.is_tip) {
        drag_tip(studio, thing, to);
    } else if (thing.kind == THING_CAR) {
        command_settle_path(studio, edit_move_keyframe(scene, thing.index, thing.part, to));
    } else if (thing.kind == THING_ROAD) {
        drag_road(studio, thing, to, squarely);
    } else if (thing.kind == THING_SIGN) {
        snap_sign(&studio->layout, to, &scene->signs[thing.index]);
        studio_edited(studio, EDITED_STREETS);
    } else {
        Aabb *box = &scene->buildings[thing.index].box;
        *box = dragged_box(*box, thing.part, to);
        studio_edited(studio, EDITED_CARS);
    }
}
