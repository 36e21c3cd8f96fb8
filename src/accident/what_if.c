#include "accident/what_if.h"

#include "accident/motion/keyframe_edit.h"
#include "accident/motion/keyframes.h"
#include "core/list.h"

static const struct {
    double step, top; // m/s: of the scan for the first speed with a hit, and where it gives up
    int bisections;
    double standing; // m/s below which a car has stopped
    double same_way; // the cosine of the angle within which another is followed, not crossed
} SEARCH = {.step = 1, .top = 70, .bisections = 8, .standing = 0.05, .same_way = 0.7};

double what_if_base_speed(const SceneCar *car)
{
    Motion *motion = motion_new(car);
    double speed = 0;
    if (car->hazard.exists)
        speed = vec2_length(motion_at(motion, car->hazard.time).velocity);
    for (int i = 0; i < arrlen(car->keyframes) && !car->hazard.exists; i++)
        speed = fmax(speed, fabs(motion_keyframe(motion, i).speed));
    motion_free(motion);
    return speed;
}

// To be in the same place at the anchor, a faster car comes from further back and a slower one from
// further on. Neither approach ever happened, so nothing is hit on it.
static void change_speed(Scene *scene, int index, double speed)
{
    SceneCar *car = &scene->cars[index];
    double base = what_if_base_speed(car), start = car->keyframes->time;
    if (base < SEARCH.standing)
        return;
    double factor = speed / base, anchor = car->hazard.exists ? car->hazard.time : start;
    car->solid_from = car->hazard.exists ? anchor : 0;
    list_each (keyframe, car->keyframes) {
        keyframe->time = anchor + (keyframe->time - anchor) / factor;
        keyframe->speed *= factor;
    }
    Keyframe *resolved = keyframes_resolve(car->keyframes), first = *resolved;
    arrfree(resolved);
    Pose run_up = {pose_point(keyframe_pose(&first), first.speed * (start - first.time), 0),
                   first.heading};
    if (first.speed != 0)
        edit_prepend_keyframe(scene, index, run_up, start);
}

static Scene changed_scene(const Scene *scene, WhatIf what_if)
{
    Scene changed = scene_copy(scene);
    changed.what_if.exists = false;
    if (what_if.has_surface)
        changed.surface = what_if.surface;
    if (what_if.has_reaction)
        changed.cars[what_if.car].hazard.reaction = what_if.reaction;
    if (what_if.has_speed)
        change_speed(&changed, what_if.car, what_if.speed);
    return changed;
}

Scene what_if_scene(const Scene *scene)
{
    return changed_scene(scene, scene->what_if);
}

// The speed from which a car stops within some metres: the root of v t + v² / 2a.
static double speed_to_stop_within(double distance, double reaction, double deceleration)
{
    double lost = reaction * deceleration;
    return sqrt(lost * lost + 2 * deceleration * distance) - lost;
}

// The highest speed that a collision leaves possible, or INFINITY if the car is not to blame for
// it.
static double limit_set_by(const Scene *scene, const Playback *playback, int car,
                           const Collision *hit, double speed)
{
    int side = hit->cars[1] == car, other = hit->cars[!side];
    const EmergencyStop *stop = playback_stop(playback, car);
    if (hit->cars[side] != car || hit->time < stop->seen)
        return INFINITY;
    Kinematics own = playback_driven(playback, car, hit->time);
    Vec2 theirs = other == STRUCK_SOLID
                      ? (Vec2){0}
                      : playback_car(playback, other, hit->time - TICK).kinematics.velocity;
    Vec2 ahead = hit->speeds[side] < SEARCH.standing ? vec2_from_heading(own.pose.heading)
                                                     : vec2_unit(own.velocity);
    if (vec2_dot(ahead, theirs) > SEARCH.same_way * vec2_length(theirs))
        return hit->speeds[side] < hit->speeds[!side] ? INFINITY : speed;
    double deceleration = road_friction(scene->surface) * GRAVITY;
    double room =
        hit->time < stop->braked
            ? stop->thinking * (hit->time - stop->seen) / (stop->braked - stop->seen)
            : stop->thinking + stop->braking - pow(hit->speeds[side], 2) / (2 * deceleration);
    return fmin(speed, speed_to_stop_within(room, stop->braked - stop->seen, deceleration));
}

// INFINITY if the car runs into nothing from that speed.
static double limit_at(const Scene *scene, WhatIf what_if, double speed)
{
    what_if.has_speed = true;
    what_if.speed = speed;
    Scene changed = changed_scene(scene, what_if);
    Playback playback = playback_new(&changed);
    double limit = INFINITY;
    list_each (hit, playback.collisions)
        if (isinf(limit) && hit->time <= playback_hit_time(&playback, what_if.car))
            limit = limit_set_by(&changed, &playback, what_if.car, hit, speed);
    playback_free(&playback);
    scene_free(&changed);
    return limit;
}

// Speeds in m/s, on either side of the answer.
typedef struct {
    double safe, unsafe;
    double limit; // from `limit_at`, for the unsafe one; INFINITY until there is one
} SpeedBracket;

static void try_speed(SpeedBracket *bracket, const Scene *scene, WhatIf what_if, double speed)
{
    double limit = limit_at(scene, what_if, speed);
    if (isinf(limit)) {
        bracket->safe = speed;
    } else {
        bracket->unsafe = speed;
        bracket->limit = limit;
    }
}

double what_if_safe_speed(const Scene *scene, WhatIf what_if)
{
    // A brief crossing can fall between two steps, so the scene's own speed is always tried.
    double own = clamp(what_if_base_speed(&scene->cars[what_if.car]), SCENE_MIN_WHAT_IF_SPEED,
                       SCENE_MAX_SPEED);
    SpeedBracket bracket = {.limit = limit_at(scene, what_if, own)};
    bracket.unsafe = isinf(bracket.limit) ? SEARCH.top : own;
    for (int i = 1; i * SEARCH.step < bracket.unsafe; i++)
        try_speed(&bracket, scene, what_if, i * SEARCH.step);
    if (isinf(bracket.limit))
        return INFINITY;
    for (int i = 0; i < SEARCH.bisections; i++)
        try_speed(&bracket, scene, what_if, (bracket.safe + bracket.unsafe) / 2);
    return fmin(bracket.safe, bracket.limit);
}
