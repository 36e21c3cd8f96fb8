#include "screens/studio/state/scene_document.h"

#include "accident/what_if.h"
#include "core/list.h"
#include "screens/editing/document.h"
#include "screens/studio/state/sign_following.h"

#define MAX_LIVE_CARS 24 // that are simulated again at every step of a drag
#define SAME_PLACE 0.001 // metres
#define MIN_DURATION 1.0 // seconds

static void update_title(SceneDocument *document)
{
    const char *title = document->scene.title;
    g_free(document->screen->title);
    document->screen->title = g_strdup(*title ? title : "Untitled");
}

// A hazard stays at its place on the road when an edit retimes or reshapes the path.
static void move_hazards(SceneDocument *document)
{
    const Playback *before = &document->playback;
    SceneCar *cars = document->scene.cars;
    for (int i = 0; i < arrlen(before->cars) && arrlen(before->cars) <= arrlen(cars); i++) {
        const EmergencyStop *stop = playback_stop(before, i);
        Hazard *hazard = &cars[i].hazard;
        if (!stop || !hazard->exists || hazard->time != stop->seen)
            continue;
        Vec2 place = motion_at(playback_motion(before, i), hazard->time).pose.position;
        Motion *path = motion_new(&cars[i]);
        if (vec2_distance(motion_at(path, hazard->time).pose.position, place) > SAME_PLACE)
            hazard->time = motion_nearest_time(path, place, hazard->time);
        motion_free(path);
    }
}

static void rebuild_what_if_scene(SceneDocument *document)
{
    scene_free(&document->what_if_scene);
    if (document->scene.what_if.exists)
        document->what_if_scene = what_if_scene(&document->scene);
}

static void rebuild_playback(SceneDocument *document)
{
    rebuild_what_if_scene(document);
    playback_free(&document->what_if);
    if (document->scene.what_if.exists)
        document->what_if = playback_new(&document->what_if_scene);
    playback_free(&document->playback);
    document->playback = playback_new(&document->scene);
    document->playback_is_stale = false;
    document->simulated_keyframes = scene_keyframe_count(&document->scene);
    document->revision++;
}

static void rebuild_layout(SceneDocument *document)
{
    street_layout_free(&document->layout);
    document->layout = street_layout_new(&document->scene);
    document->revision++;
}

// Stop lines are part of the layout, so it must be rebuilt after this.
static void move_signs(SceneDocument *document)
{
    StreetLayout after = street_layout_new(&document->scene);
    signs_follow_roads(document->scene.signs, &document->layout, &after);
    street_layout_free(&after);
}

void scene_document_replace(SceneDocument *document, Scene scene)
{
    scene_free(&document->scene);
    document->scene = scene;
    rebuild_playback(document);
    rebuild_layout(document);
    update_title(document);
}

void scene_document_free(SceneDocument *document)
{
    scene_document_clear_ghost(document);
    playback_free(&document->what_if);
    scene_free(&document->what_if_scene);
    street_layout_free(&document->layout);
    playback_free(&document->playback);
    scene_free(&document->scene);
}

bool scene_document_drag_in_progress(const SceneDocument *document)
{
    const Ui *ui = &document->screen->shell->ui;
    return ui->input->down[KEY_MOUSE_LEFT] &&
           (document->canvas->drag.moved || ui->held != UI_NOTHING);
}

// Whether to simulate a crowd only once the drag ends. The old playbacks must be safe to index.
static bool playback_can_wait(const SceneDocument *document)
{
    const Scene *scene = &document->scene;
    return arrlen(scene->cars) > MAX_LIVE_CARS && scene_document_drag_in_progress(document) &&
           scene_keyframe_count(scene) == document->simulated_keyframes &&
           scene->what_if.exists == (arrlen(document->what_if.cars) > 0);
}

void scene_document_changed(SceneDocument *document, SceneChange change)
{
    const Scene *scene = &document->scene;
    if (change != CHANGE_MOTION) {
        rebuild_what_if_scene(document); // it has its own copy of each name and colour
    } else if (playback_can_wait(document)) {
        document->playback_is_stale = true;
    } else {
        move_hazards(document);
        rebuild_playback(document);
    }
    if (change == CHANGE_ROAD_SHAPE && arrlen(scene->signs) > 0)
        move_signs(document);
    if (change == CHANGE_ROAD_SHAPE || change == CHANGE_STREETS)
        rebuild_layout(document);
    update_title(document);
    document_mark_edited(document->screen->document);
}

void scene_document_set_title(SceneDocument *document, const char *title)
{
    g_free(document->scene.title);
    document->scene.title = g_strstrip(g_strdup(title));
    scene_document_changed(document, CHANGE_METADATA);
}

void scene_document_tick(SceneDocument *document)
{
    if (document->playback_is_stale && !scene_document_drag_in_progress(document))
        scene_document_changed(document, CHANGE_MOTION);
}

bool scene_document_is_plain_lesson(const SceneDocument *document)
{
    const Document *file = document->screen->document;
    return document->lesson != NO_LESSON && !file->source && !document_is_modified(file);
}

void scene_document_set_ghost(SceneDocument *document, Scene ghost)
{
    scene_document_clear_ghost(document);
    document->ghost_scene = ghost;
    document->ghost = playback_new(&ghost);
    document->has_ghost = true;
}

void scene_document_clear_ghost(SceneDocument *document)
{
    if (document->has_ghost) {
        playback_free(&document->ghost);
        scene_free(&document->ghost_scene);
    }
    document->has_ghost = false;
}

double scene_document_duration(const SceneDocument *document)
{
    double duration =
        fmax(MIN_DURATION, fmax(document->playback.duration, document->what_if.duration));
    list_each (caption, document->scene.captions)
        duration = fmax(duration, caption->time + caption->duration);
    return duration;
}
