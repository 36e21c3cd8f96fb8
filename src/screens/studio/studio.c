#include "screens/studio/studio.h"

#include "accident/lessons.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/studio/drafting.h"
#include "screens/studio/framing.h"
#include "screens/studio/signs.h"

#define MOST_LIVE_CARS 24 // whose playback follows a drag as it goes
#define SHORTEST 1.0      // seconds
#define STRAYED 13.0      // metres from the 3D view's centre to the nearest of the action

static void retitle(Studio *studio)
{
    g_free(studio->screen.title);
    studio->screen.title = g_strdup(*studio->scene.title ? studio->scene.title : "Untitled");
}

static void replay_cars(Studio *studio)
{
    playback_free(&studio->playback);
    studio->playback = playback_new(&studio->scene);
    studio->aim_is_stale = true;
    studio->keyframes_played = scene_keyframe_count(&studio->scene);
    g_clear_pointer(&studio->diorama, accident_view_free);
}

static void lay_streets(Studio *studio)
{
    street_layout_free(&studio->layout);
    studio->layout = street_layout_new(&studio->scene);
    studio->aim_is_stale = true;
    g_clear_pointer(&studio->diorama, accident_view_free);
}

// Stop lines are part of a layout, so the streets must be laid again after this.
static void move_signs(Studio *studio)
{
    StreetLayout after = street_layout_new(&studio->scene);
    signs_follow(studio->scene.signs, &studio->layout, &after);
    street_layout_free(&after);
}

static bool is_dragging(const Studio *studio)
{
    const Ui *ui = &studio->screen.shell->ui;
    return ui->input->down[KEY_MOUSE_LEFT] && (studio->canvas.drag.moved || ui->held != UI_NOTHING);
}

static void aim(Studio *studio, Aabb focus)
{
    studio->orbit = studio->aimed = framing_orbit(studio, focus);
    studio->aim_is_stale = false;
}

static bool is_steered(const Studio *studio)
{
    const Orbit *now = &studio->orbit, *aimed = &studio->aimed;
    return vec2_distance(now->centre, aimed->centre) > 0 || now->heading != aimed->heading ||
           now->elevation != aimed->elevation || now->distance != aimed->distance;
}

// The 3D view stays as the player left it, or on the accident that a lesson or a visit is about,
// unless the paths have all gone elsewhere.
static void follow_action(Studio *studio)
{
    bool settled = is_steered(studio) || studio->lesson != NO_LESSON || studio->visiting;
    bool strayed =
        studio_showing(studio) == VIEW_MODE_PLAN &&
        aabb_distance(scene_action_bounds(&studio->scene), studio->orbit.centre) > STRAYED;
    if (!settled || strayed)
        aim(studio, framing_focus(studio));
    studio->aim_is_stale = false;
}

void studio_catch_up(Studio *studio)
{
    if (is_dragging(studio))
        return;
    if (studio->lagging)
        studio_edited(studio, EDITED_CARS);
    if (studio->aim_is_stale)
        follow_action(studio);
}

void studio_edited(Studio *studio, Edited what)
{
    studio->lagging = what == EDITED_CARS && arrlen(studio->scene.cars) > MOST_LIVE_CARS &&
                      is_dragging(studio) &&
                      scene_keyframe_count(&studio->scene) == studio->keyframes_played;
    if (what == EDITED_CARS && !studio->lagging)
        replay_cars(studio);
    if (what == EDITED_COURSE && arrlen(studio->scene.signs) > 0)
        move_signs(studio);
    if (what == EDITED_COURSE || what == EDITED_STREETS)
        lay_streets(studio);
    retitle(studio);
    document_mark_edited(studio->screen.document);
}

void studio_set_title(Studio *studio, const char *title)
{
    g_free(studio->scene.title);
    studio->scene.title = g_strstrip(g_strdup(title));
    studio_edited(studio, EDITED_WORDS);
}

void studio_browse(Studio *studio)
{
    shell_open(studio->screen.shell, SCREEN_ACCIDENT_PAGE, NULL);
}

Scene studio_scene_as_seen(const Studio *studio)
{
    Scene scene = studio->scene;
    scene.view.has_centre = !studio->canvas.auto_fit;
    scene.view.centre = studio->canvas.centre;
    scene.view.scale = studio->canvas.scale;
    return scene;
}

static void replace_scene(Studio *studio, Scene scene)
{
    ViewState before = studio->scene.view;
    scene_free(&studio->scene);
    studio->scene = scene;
    if (scene.view.car != before.car || scene.view.keyframe != before.keyframe)
        drafting_select_car(studio, scene.view.car, scene.view.keyframe);
    replay_cars(studio);
    lay_streets(studio);
    retitle(studio);
    drafting_forget(studio);
}

static void watch_as(ViewState *view, ViewState before)
{
    view->mode = before.mode;
    view->hides_keyframes = before.hides_keyframes;
    view->shows_hulls = before.shows_hulls;
}

void studio_adopt(Studio *studio, Scene scene)
{
    watch_as(&scene.view, studio->scene.view);
    scene.view.shows_blind_spots = studio->scene.view.shows_blind_spots;
    if (arrlen(scene.cars) != arrlen(studio->scene.cars) ||
        arrlen(scene.roads) != arrlen(studio->scene.roads))
        drafting_stop_extending(studio);
    replace_scene(studio, scene);
}

static void drop_ghost(Studio *studio)
{
    if (studio->has_ghost) {
        playback_free(&studio->ghost);
        scene_free(&studio->ghost_scene);
    }
    studio->has_ghost = false;
}

// Takes over a scene to overlay.
static void haunt(Studio *studio, Scene ghost)
{
    drop_ghost(studio);
    studio->ghost_scene = ghost;
    studio->ghost = playback_new(&ghost);
    studio->has_ghost = true;
}

void studio_show(Studio *studio, Scene scene)
{
    drafting_select_car(studio, SCENE_NONE, SCENE_NONE);
    replace_scene(studio, scene);
    drop_ghost(studio);
    studio->lesson = NO_LESSON;
    studio->time = 0;
    studio->playing = false;
    studio->timeline = (Timeline){.followed = SCENE_NONE};
    aim(studio, framing_focus(studio));
    canvas_fit(&studio->canvas, framing_focus(studio));
    if (scene.view.has_centre) {
        studio->canvas.auto_fit = false;
        studio->canvas.centre = scene.view.centre;
        studio->canvas.scale = scene.view.scale;
    }
}

Scene studio_lesson_scene(const Studio *studio, int lesson, int part)
{
    Scene scene = lesson_scene(lesson, part);
    if (studio->rockets)
        edit_use_rockets(&scene);
    return scene;
}

void studio_show_lesson(Studio *studio, Scene scene, int lesson, int part)
{
    Studio before = *studio;
    studio_show(studio, scene);
    if (before.lesson != NO_LESSON)
        watch_as(&studio->scene.view, before.scene.view);
    studio->lesson = lesson;
    studio->part = part;
    if (part > 0)
        haunt(studio, studio_lesson_scene(studio, lesson, 0));
    if (before.lesson == lesson) {
        studio->canvas = before.canvas;
        studio->orbit = before.orbit;
    } else {
        aim(studio, framing_focus(studio));
        if (studio->canvas.auto_fit)
            canvas_fit(&studio->canvas, framing_focus(studio));
    }
}

void studio_visit(Studio *studio, double time)
{
    static const Action COMMANDS[] = {ACTION_REPLAY, ACTION_COUNT};
    studio->screen.commands = COMMANDS;
    studio->visiting = studio->shows_ghost = true;
    studio->time = time;
    haunt(studio, scene_copy(&studio->scene));
    Aabb focus = framing_visit(studio);
    aim(studio, focus);
    canvas_fit(&studio->canvas, focus);
}

void studio_clear(Studio *studio)
{
    drop_ghost(studio);
    g_clear_pointer(&studio->diorama, accident_view_free);
    street_layout_free(&studio->layout);
    playback_free(&studio->playback);
    scene_free(&studio->scene);
}

double studio_duration(const Studio *studio)
{
    double duration = fmax(SHORTEST, studio->playback.duration);
    list_each (caption, studio->scene.captions)
        duration = fmax(duration, caption->time + caption->duration);
    return duration;
}

int studio_seat(const Studio *studio)
{
    return arrlen(studio->scene.cars) > 0 ? MAX(studio->scene.view.car, 0) : SCENE_NONE;
}

ViewMode studio_showing(const Studio *studio)
{
    ViewMode showing = studio->scene.view.mode;
    return showing == VIEW_MODE_SEAT && studio_seat(studio) == SCENE_NONE ? VIEW_MODE_PLAN
                                                                          : showing;
}
