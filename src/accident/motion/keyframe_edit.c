#include "accident/motion/keyframe_edit.h"

#include "accident/motion/keyframes.h"
#include "accident/motion/motion.h"
#include "accident/timing.h"
#include "core/list.h"

#define WAIT_SECONDS 2.0 // of a new wait
#define IN_STEP 0.01     // the share by which a time may be off, and still count as following

static void select_keyframe(Scene *scene, int car, int keyframe)
{
    scene->view.car = car;
    scene->view.keyframe = keyframe;
}

// Whether the last keyframe's time came from the speeds, and was not set by hand.
static bool last_time_follows(const Keyframe *keyframes)
{
    int last = (int)arrlen(keyframes) - 1;
    if (last == 0)
        return false;
    Keyframe *filled = keyframes_filled(keyframes);
    double share = timing_duration(filled, last, 0) / (filled[last].time - filled[last - 1].time);
    arrfree(filled);
    return fabs(share - 1) < IN_STEP;
}

bool edit_append_keyframe(Scene *scene, int car, Vec2 position)
{
    if (scene_keyframe_count(scene) >= SCENE_MAX_KEYFRAMES)
        return false;
    SceneCar *edited = &scene->cars[car];
    int last = (int)arrlen(edited->keyframes) - 1;
    Keyframe *draft = timing_draft(edited, (Span){last - 1, last});
    // The new keyframe bends the way to the one before it as well.
    Span span = {last_time_follows(draft) ? last - 1 : last, last + 1};

    Keyframe *from = &draft[last];
    Keyframe added = {.time = from->time + WAIT_SECONDS,
                      .position = position,
                      .has_speed = true,
                      .speed =
                          from->has_speed && from->speed != 0 ? from->speed : EDIT_DEFAULT_SPEED};
    if (keyframes_wait(from, &added))
        added.speed = from->speed = 0;
    else if (!from->has_speed)
        from->speed = added.speed;
    from->has_speed = true;
    arrput(draft, added);
    timing_follow(draft, span, 0);
    if (!timing_keep(edited, draft))
        return false;
    select_keyframe(scene, car, last + 1);
    return true;
}

// A cubic is cut in two without change by its own position and velocity.
static Keyframe keyframe_on_path(const Motion *motion, const Keyframe ends[2], double time)
{
    Kinematics now = motion_at(motion, time);
    bool backs = vec2_dot(now.velocity, vec2_from_heading(now.pose.heading)) < 0;
    Keyframe cut = ends[0];
    cut.time = time;
    cut.position = now.pose.position;
    cut.interpolation = ends[1].interpolation;
    cut.has_speed = true;
    cut.speed = (backs ? -1 : 1) * vec2_length(now.velocity);
    cut.heading = now.pose.heading;
    if (cut.interpolation == INTERPOLATION_BEZIER && cut.speed != 0)
        cut.heading = vec2_heading(vec2_scale(now.velocity, cut.speed));
    return cut;
}

bool edit_insert_keyframe(Scene *scene, int car, double time)
{
    SceneCar *edited = &scene->cars[car];
    int to = 0;
    while (to < arrlen(edited->keyframes) && edited->keyframes[to].time < time)
        to++;
    if (to == 0 || to == arrlen(edited->keyframes) ||
        time - edited->keyframes[to - 1].time < TIMING_LEAST_GAP ||
        edited->keyframes[to].time - time < TIMING_LEAST_GAP ||
        scene_keyframe_count(scene) >= SCENE_MAX_KEYFRAMES)
        return false;

    Keyframe *draft = timing_draft(edited, (Span){to - 1, to});
    Keyframe *ends = &draft[to - 1];
    // Headings shape a curve, so they must hold. A car on a bare line is left to face along it.
    bool straight =
        ends[1].interpolation == INTERPOLATION_LINEAR || keyframes_wait(&ends[0], &ends[1]);
    Motion *motion = motion_new(edited);
    if (!straight || ends[0].has_heading || ends[1].has_heading)
        for (int i = to - 1; i <= to; i++) {
            draft[i].heading = motion_keyframe(motion, i).heading;
            draft[i].has_heading = true;
        }
    Keyframe cut = keyframe_on_path(motion, ends, time);
    motion_free(motion);
    arrins(draft, to, cut);
    if (!timing_keep(edited, draft))
        return false;
    select_keyframe(scene, car, to);
    return true;
}

bool edit_remove_keyframe(Scene *scene, int car, int keyframe)
{
    if (arrlen(scene->cars[car].keyframes) == 1)
        return false;
    arrdel(scene->cars[car].keyframes, keyframe);
    ViewState *view = &scene->view;
    if (view->car == car && view->keyframe >= keyframe && view->keyframe > 0)
        view->keyframe--;
    return true;
}

static double least_gap(const Keyframe *from, const Keyframe *to)
{
    return fmax(TIMING_LEAST_GAP, vec2_distance(from->position, to->position) / SCENE_MAX_SPEED);
}

void edit_set_time(Scene *scene, int car, int keyframe, double time)
{
    Keyframe *keyframes = scene->cars[car].keyframes;
    bool is_last = keyframe + 1 == arrlen(keyframes);
    const Keyframe *it = &keyframes[keyframe];
    double earliest = keyframe == 0 ? 0 : it[-1].time + least_gap(it - 1, it);
    double latest = is_last ? SCENE_MAX_SECONDS : it[1].time - least_gap(it, it + 1);
    if (earliest <= latest)
        keyframes[keyframe].time = fmin(fmax(time, earliest), latest);
}

bool edit_set_speed(Scene *scene, int car, int keyframe, double speed)
{
    Span span = {keyframe - 1, keyframe + 1};
    Keyframe *draft = timing_draft(&scene->cars[car], span);
    draft[keyframe].speed = speed;
    draft[keyframe].has_speed = true;
    timing_follow(draft, span, 0);
    return timing_keep(&scene->cars[car], draft);
}

bool edit_set_car_speed(Scene *scene, int car, double speed)
{
    if (!(speed > 0 && speed <= SCENE_MAX_SPEED))
        return false;
    Keyframe *draft = timing_draft(&scene->cars[car], WHOLE_SPAN);
    bool slows = false;
    list_each (keyframe, draft)
        slows |= fabs(keyframe->speed) > speed;
    list_each (keyframe, draft) {
        if (slows ? fabs(keyframe->speed) > speed : keyframe->speed != 0 || arrlen(draft) == 1)
            keyframe->speed = keyframe->speed < 0 ? -speed : speed;
        keyframe->has_speed = true;
    }
    timing_follow(draft, WHOLE_SPAN, speed);
    return timing_keep(&scene->cars[car], draft);
}

bool edit_move_keyframe(Scene *scene, int car, int keyframe, Vec2 position)
{
    // Its neighbours' headings may change, and with them the ways beyond.
    Span span = {keyframe - 2, keyframe + 2};
    Keyframe *draft = timing_draft(&scene->cars[car], span);
    draft[keyframe].position = position;
    timing_follow(draft, span, 0);
    return timing_keep(&scene->cars[car], draft);
}

bool edit_set_heading(Scene *scene, int car, int keyframe, double heading)
{
    Keyframe *turned = &scene->cars[car].keyframes[keyframe], before = *turned;
    turned->has_heading = true;
    turned->heading = heading;
    if (edit_move_keyframe(scene, car, keyframe, before.position))
        return true;
    *turned = before;
    return false;
}

double edit_shift_car(Scene *scene, int car, double seconds)
{
    Keyframe *keyframes = scene->cars[car].keyframes;
    double shift = clamp(seconds, -keyframes[0].time, SCENE_MAX_SECONDS - arrlast(keyframes).time);
    list_each (keyframe, keyframes)
        keyframe->time = fmin(keyframe->time + shift, SCENE_MAX_SECONDS);
    return shift;
}

bool edit_retime_by_curvature(Scene *scene, int car)
{
    Keyframe *draft = timing_draft(&scene->cars[car], WHOLE_SPAN);
    timing_slow_for_bends(draft);
    return timing_keep(&scene->cars[car], draft);
}
