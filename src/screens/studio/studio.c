#include "screens/studio/studio.h"

#include "accident/lessons.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/studio/viewport/framing.h"

// Points round the centre of a lesson's plan, at its own scale, that hold the action. They are
// fitted to whatever room the panels leave.
#define LESSON_REACH ((Vec2){450, 140})

void studio_init(Studio *studio)
{
    Canvas *canvas = &studio->viewport.canvas;
    studio->document =
        (SceneDocument){.screen = &studio->screen, .canvas = canvas, .lesson = NO_LESSON};
    studio->playhead = (Playhead){.rate = 1};
    studio->viewport = (Viewport){.document = &studio->document, .selection = &studio->selection};
    studio->editor = (SceneEditor){
        .document = &studio->document,
        .selection = &studio->selection,
        .playhead = &studio->playhead,
        .canvas = canvas,
    };
}

void studio_destroy(Studio *studio)
{
    plan_input_free(&studio->plan_input);
    viewport_free(&studio->viewport);
    scene_document_free(&studio->document);
}

static void replace_scene(Studio *studio, Scene scene)
{
    scene_document_replace(&studio->document, scene);
    selection_load(&studio->selection, &scene);
    plan_input_reset(&studio->plan_input, &studio->editor);
}

static void keep_display_options(ViewState *view, ViewState before)
{
    view->mode = before.mode;
    view->hides_keyframes = before.hides_keyframes;
    view->shows_hulls = before.shows_hulls;
}

void studio_show_scene(Studio *studio, Scene scene)
{
    SceneDocument *document = &studio->document;
    Canvas *canvas = &studio->viewport.canvas;
    studio->selection = NO_SELECTION;
    replace_scene(studio, scene);
    scene_document_clear_ghost(document);
    document->lesson = NO_LESSON;
    playhead_pause_at(&studio->playhead, 0);
    studio->timeline = timeline_new(document, &studio->selection, &studio->playhead);

    Aabb focus = framing_action(document);
    viewport_aim(&studio->viewport, focus);
    canvas_fit(canvas, focus);
    if (scene.view.has_centre) {
        canvas->auto_fit = false;
        canvas->centre = scene.view.centre;
        canvas->scale = scene.view.scale;
    }
}

Scene studio_empty_scene(const Shell *shell)
{
    Scene scene = scene_new();
    scene.keeps_left = shell_setting(shell, SETTING_KEEP_LEFT);
    return scene;
}

Scene studio_lesson_scene(const Studio *studio, int lesson, int part)
{
    Scene scene = lesson_scene(lesson, part);
    lesson_set_side(&scene, shell_setting(studio->screen.shell, SETTING_KEEP_LEFT));
    if (studio->uses_rockets && LESSONS[lesson].suits_rockets)
        edit_use_rockets(&scene);
    return scene;
}

void studio_show_lesson(Studio *studio, Scene scene, int lesson, int part)
{
    SceneDocument *document = &studio->document;
    Viewport *viewport = &studio->viewport;
    int old_lesson = document->lesson;
    bool same_side = scene.keeps_left == document->scene.keeps_left;
    ViewState old_view = document->scene.view;
    Canvas old_canvas = viewport->canvas;
    Shot old_shot = viewport->shot;

    studio_show_scene(studio, scene);
    if (old_lesson != NO_LESSON)
        keep_display_options(&document->scene.view, old_view);
    document->lesson = lesson;
    document->part = part;
    if (part > 0)
        scene_document_set_ghost(document, studio_lesson_scene(studio, lesson, 0));

    if (old_lesson == lesson && same_side) {
        viewport->canvas = old_canvas;
        viewport->shot = old_shot;
    } else {
        viewport_aim(viewport, framing_action(document));
        Vec2 reach = vec2_scale(LESSON_REACH, 1 / scene.view.scale);
        canvas_fit(&viewport->canvas,
                   (Aabb){vec2_sub(scene.view.centre, reach), vec2_add(scene.view.centre, reach)});
    }
}

void studio_follow_side_setting(Studio *studio)
{
    const SceneDocument *document = &studio->document;
    if (document->scene.keeps_left == shell_setting(studio->screen.shell, SETTING_KEEP_LEFT) ||
        !scene_document_is_plain_lesson(document))
        return;
    studio_show_lesson(studio, studio_lesson_scene(studio, document->lesson, document->part),
                       document->lesson, document->part);
    document_reset(studio->screen.document);
}

void studio_show_capture(Studio *studio, double time)
{
    static const Action COMMANDS[] = {ACTION_REPLAY, ACTION_COUNT};
    SceneDocument *document = &studio->document;
    studio->screen.commands = COMMANDS;
    document->from_drive = true;
    scene_document_set_ghost(document, scene_copy(&document->scene));
    studio->viewport.shows_ghost = true;
    playhead_pause_at(&studio->playhead, time);

    Aabb focus = framing_drive(document, time);
    viewport_aim(&studio->viewport, focus);
    canvas_fit(&studio->viewport.canvas, focus);
}

// The same car in another state of the scene, or SCENE_NONE. An edit may have renamed it, or added
// or removed another, but not both.
static int same_car(const Scene *from, int car, const Scene *to)
{
    if (car == SCENE_NONE || arrlen(from->cars) == arrlen(to->cars))
        return car;
    return scene_find_car(to, from->cars[car].name);
}

void studio_restore_scene(Studio *studio, Scene scene)
{
    const Scene *old = &studio->document.scene;
    ViewState *view = &scene.view;
    *view = studio_scene_to_save(studio).view;
    view->car = same_car(old, view->car, &scene);
    view->keyframe = view->car == SCENE_NONE
                         ? SCENE_NONE
                         : MIN(view->keyframe, (int)arrlen(scene.cars[view->car].keyframes) - 1);
    if (arrlen(scene.cars) != arrlen(old->cars) || arrlen(scene.roads) != arrlen(old->roads))
        studio->editor.extending = false; // what the tool was adding to may be gone
    replace_scene(studio, scene);
}

Scene studio_scene_to_save(const Studio *studio)
{
    const Canvas *canvas = &studio->viewport.canvas;
    Scene scene = studio->document.scene;
    scene.view.has_centre = !canvas->auto_fit;
    scene.view.centre = canvas->centre;
    scene.view.scale = canvas->scale;
    selection_save(&studio->selection, &scene.view);
    return scene;
}
