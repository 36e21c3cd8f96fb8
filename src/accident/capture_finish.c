// Plays a capture, and adjusts it until it shows the crash that happened.
#include "accident/capture/capture.h"

#include "accident/playback.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"

#define EARLY 0.05  // seconds from the crash within which a contact counts as that crash
#define DEPARTURE 4 // seconds, at most, for which the car that was hit drives straight on

static size_t nearest_building(const Scene *scene, Vec2 point)
{
    size_t nearest = 0;
    for (size_t i = 1; i < arrlenu(scene->buildings); i++)
        if (aabb_distance(scene->buildings[i].box, point) <
            aabb_distance(scene->buildings[nearest].box, point))
            nearest = i;
    return nearest;
}

// At an infinite time if there is none.
static Collision first_collision(const Scene *scene)
{
    Playback playback = playback_new(scene);
    Collision first = playback.collisions ? *playback.collisions : (Collision){.time = INFINITY};
    playback_free(&playback);
    return first;
}

// Whether nobody really touched anything at about that time of the scene.
static bool is_false_alarm(const Capture *capture, double time)
{
    list_each (trace, capture->clip->traces)
        list_each (sample, trace->samples)
            if (sample->touched && fabs(sample->time - capture->start - time) < CAPTURE_LEAST_LEAD)
                return false;
    return isfinite(time);
}

// False if there is nothing to leave out.
static bool leave_out_spoiler(Capture *capture)
{
    Scene *scene = &capture->scene;
    Collision first = first_collision(scene);
    const Crash *crash = &capture->clip->crash;
    int principals = crash->happened && crash->other != RECORDER_WALL ? 2 : 1;
    int higher = MAX(first.cars[0], first.cars[1]);
    if (crash->happened ? first.time > capture->crash_time + EARLY
                        : !is_false_alarm(capture, first.time))
        return false;
    bool with_wall = first.cars[1] == STRUCK_BUILDING;
    size_t wall = with_wall ? nearest_building(scene, first.point) : 0;
    Vec2 spot = vec2_sub(crash->point, capture->origin);
    if (higher >= principals)
        edit_remove_car(scene, higher);
    else if (with_wall && (principals == 2 || !crash->happened ||
                           aabb_distance(scene->buildings[wall].box, spot) > CAPTURE_TOUCH))
        arrdel(scene->buildings, wall);
    else
        return false;
    return true;
}

// Whether the car that was hit would meet nothing, with the player out of the way.
static bool has_clear_run(const Scene *scene)
{
    Scene trial = scene_copy(scene);
    edit_remove_car(&trial, 0);
    Playback playback = playback_new(&trial);
    bool clear = true;
    list_each (hit, playback.collisions)
        clear &= hit->cars[0] != 0 && hit->cars[1] != 0;
    playback_free(&playback);
    scene_free(&trial);
    return clear;
}

// A car stays at its last keyframe, where a player who slows down would still run into it.
static void drive_off(Scene *scene)
{
    Keyframe last = arrlast(scene->cars[1].keyframes);
    for (int seconds = DEPARTURE; seconds > 0 && last.speed != 0; seconds /= 2) {
        Keyframe away = last;
        away.time += seconds;
        away.position = pose_point((Pose){last.position, last.heading}, last.speed * seconds, 0);
        away.interpolation = INTERPOLATION_BEZIER;
        arrput(scene->cars[1].keyframes, away);
        if (has_clear_run(scene))
            return;
        (void)arrpop(scene->cars[1].keyframes);
    }
}

Scene capture_finish(Capture *capture)
{
    const Crash *crash = &capture->clip->crash;
    while (leave_out_spoiler(capture))
        continue;
    if (crash->happened && first_collision(&capture->scene).time < capture->crash_time - 2 * EARLY)
        capture->scene.impact_model =
            IMPACT_NONE; // or an earlier touch of the same pair would part them
    if (crash->happened && crash->other != RECORDER_WALL && arrlen(capture->scene.cars) > 1)
        drive_off(&capture->scene);
    return capture->scene;
}
