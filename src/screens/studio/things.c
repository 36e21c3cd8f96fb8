// The things in a scene as the editor sees them: naming, picking, selecting and removing.
#include "accident/motion/keyframe_edit.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/drafting_parts.h"
#include "screens/studio/plan/parts.h"
#include "screens/studio/snapping.h"

#define SLACK 4.0 // points by which a click may miss

int things_count(const Scene *scene, ThingKind kind)
{
    const ptrdiff_t counts[THING_KIND_COUNT] = {
        [THING_CAR] = arrlen(scene->cars),           [THING_CAPTION] = arrlen(scene->captions),
        [THING_ROAD] = arrlen(scene->roads),         [THING_SIGN] = arrlen(scene->signs),
        [THING_BUILDING] = arrlen(scene->buildings),
    };
    return (int)counts[kind];
}

static int count_parts(const Scene *scene, Thing thing)
{
    return thing.kind == THING_CAR    ? (int)arrlen(scene->cars[thing.index].keyframes)
           : thing.kind == THING_ROAD ? (int)arrlen(scene->roads[thing.index].points)
                                      : 0;
}

char *thing_name(const Scene *scene, Thing thing)
{
    if (thing.kind == THING_CAR)
        return g_strdup(scene->cars[thing.index].name);
    const char *noun = thing.kind == THING_CAPTION ? "Caption"
                       : thing.kind == THING_ROAD  ? "Road"
                       : thing.kind == THING_BUILDING
                           ? scene_solid_title(scene->buildings[thing.index].kind)
                       : scene->signs[thing.index].kind == SIGN_LIGHT ? "Light"
                                                                      : "Stop sign";
    return g_strdup_printf("%s %d", noun, thing.index + 1);
}

Thing things_selected(const Studio *studio)
{
    const Drafting *drafting = studio->drafting;
    const ViewState *view = &studio->scene.view;
    Thing thing =
        drafting->selects_car ? (Thing){THING_CAR, view->car, view->keyframe} : drafting->other;
    if (thing.index < 0 || thing.index >= things_count(&studio->scene, thing.kind))
        return NO_THING;
    if (thing.part >= count_parts(&studio->scene, thing))
        thing.part = WHOLE;
    return thing;
}

void things_select(Studio *studio, Thing thing)
{
    Drafting *drafting = studio->drafting;
    Scene *scene = &studio->scene;
    ViewState *view = &scene->view;
    bool is_car = thing.kind == THING_CAR;
    bool needs_a_driver = view->mode == VIEW_MODE_SEAT || view->shows_blind_spots;
    view->car = is_car ? thing.index : needs_a_driver ? view->car : SCENE_NONE;
    view->keyframe = is_car ? thing.part : SCENE_NONE;
    drafting->selects_car = is_car;
    drafting->other = is_car ? NO_THING : thing;

    if (view->keyframe != SCENE_NONE) {
        studio->time = scene->cars[thing.index].keyframes[thing.part].time;
        studio->playing = drafting->shows_vehicle = false;
    } else if (thing.kind == THING_CAPTION) {
        studio->time = scene->captions[thing.index].time;
        studio->playing = false;
    }
}

static bool outline_holds(Obb outline, Vec2 point, double margin)
{
    Vec2 offset = vec2_sub(point, outline.centre);
    return fabs(vec2_dot(outline.forward, offset)) < outline.half_length + margin &&
           fabs(vec2_cross(outline.forward, offset)) < outline.half_width + margin;
}

Thing things_at(const Studio *studio, Vec2 point)
{
    const Scene *scene = &studio->scene;
    const Canvas *canvas = &studio->canvas;
    double slack = SLACK / canvas->scale;
    for (int i = things_count(scene, THING_CAR) - 1; i >= 0; i--)
        if (outline_holds(playback_car(&studio->playback, i, studio->time).obb, point, slack))
            return (Thing){THING_CAR, i, WHOLE};
    for (int i = things_count(scene, THING_SIGN) - 1; i >= 0; i--)
        if (area_contains(area_inset(plan_sign_area(canvas, &scene->signs[i]), -SLACK, -SLACK),
                          canvas_point(canvas, point)))
            return (Thing){THING_SIGN, i, WHOLE};
    for (int i = things_count(scene, THING_BUILDING) - 1; i >= 0; i--)
        if (aabb_distance(scene->buildings[i].box, point) < slack)
            return (Thing){THING_BUILDING, i, WHOLE};
    int road = road_near(&studio->layout, SCENE_NONE, point, slack).road;
    return road == SCENE_NONE ? NO_THING : (Thing){THING_ROAD, road, WHOLE};
}

static bool remove_part(Scene *scene, Thing thing)
{
    if (thing.part == WHOLE)
        return false;
    return thing.kind == THING_CAR ? edit_remove_keyframe(scene, thing.index, thing.part)
                                   : edit_remove_anchor(scene, thing.index, thing.part);
}

static void remove_whole(Scene *scene, Thing thing)
{
    if (thing.kind == THING_CAR)
        edit_remove_car(scene, thing.index);
    else if (thing.kind == THING_CAPTION)
        edit_remove_caption(scene, thing.index);
    else if (thing.kind == THING_ROAD)
        edit_remove_road(scene, thing.index);
    else if (thing.kind == THING_SIGN)
        arrdel(scene->signs, thing.index);
    else
        arrdel(scene->buildings, thing.index);
}

void things_remove_selected(Studio *studio)
{
    static const Edited EDITS[THING_KIND_COUNT] = {
        [THING_CAR] = EDITED_CARS,      [THING_CAPTION] = EDITED_WORDS,
        [THING_ROAD] = EDITED_STREETS,  [THING_SIGN] = EDITED_STREETS,
        [THING_BUILDING] = EDITED_CARS,
    };
    Scene *scene = &studio->scene;
    Thing thing = things_selected(studio), next = NO_THING;
    if (thing.kind == THING_NONE)
        return;
    if (thing.kind == THING_ROAD && scene->roads[thing.index].locked) {
        shell_notify(studio->screen.shell, "Unlock the road to remove it");
        return;
    }
    if (thing.kind == THING_ROAD && thing.part != WHOLE && thing.part % 3 != 0)
        return; // a handle goes only with its anchor
    if (remove_part(scene, thing))
        next = (Thing){thing.kind, thing.index,
                       thing.kind == THING_CAR ? MAX(thing.part - 1, 0) : WHOLE};
    else
        remove_whole(scene, thing);
    canvas_end_drag(&studio->canvas);
    studio->drafting->event = (CanvasEvent){CANVAS_IDLE}; // it may be a drag of what has gone
    things_select(studio, next);
    bool reshapes = next.kind == THING_ROAD;
    studio_edited(studio, reshapes ? EDITED_COURSE : EDITS[thing.kind]);
}
