#include "accident/motion/braking.h"

#include "core/list.h"

#define SAMPLE_STEP (1.0 / 60) // seconds along the path
#define MIN_CHORD 0.001        // metres

// A pose on the line that the car brakes along.
typedef struct {
    double distance; // metres from the first
    Pose pose;       // with its heading unwrapped
} Station;

struct Braking {
    EmergencyStop stop;
    double start;      // seconds: when the brakes bite or, if that is sooner, the path ends
    Station *stations; // a list of two or more, from where the car is at `start`
};

static double path_length(const Motion *path, double from, double to)
{
    int steps = (int)ceil((to - from) / SAMPLE_STEP);
    double length = 0;
    for (int i = 0; i < steps; i++)
        length += vec2_distance(motion_at(path, lerp(from, to, (double)i / steps)).pose.position,
                                motion_at(path, lerp(from, to, (i + 1.0) / steps)).pose.position);
    return length;
}

// Returns a list that covers `length` metres of the path from a time.
static Station *stations_new(const Motion *path, double start, double length)
{
    Kinematics first = motion_at(path, start);
    Station *stations = NULL, last = {.pose = first.pose};
    arrput(stations, last);
    Vec2 direction = vec2_length(first.velocity) > 0 ? vec2_unit(first.velocity)
                                                     : vec2_from_heading(first.pose.heading);
    double end = fmin(motion_end(path), start + SCENE_MAX_SECONDS); // a what-if's may be far later
    for (int i = 1; last.distance < length && start + i * SAMPLE_STEP < end; i++) {
        Pose pose = motion_at(path, start + i * SAMPLE_STEP).pose;
        Vec2 chord = vec2_sub(pose.position, last.pose.position);
        if (vec2_length(chord) < MIN_CHORD)
            continue;
        if (vec2_dot(chord, direction) <= 0)
            break;
        direction = vec2_unit(chord);
        pose.heading = last.pose.heading + angle_between(last.pose.heading, pose.heading);
        last = (Station){last.distance + vec2_length(chord), pose};
        arrput(stations, last);
    }
    double rest = fmax(length - last.distance, 1);
    last.distance += rest;
    last.pose.position = vec2_add_scaled(last.pose.position, direction, rest);
    arrput(stations, last);
    return stations;
}

Braking *braking_new(const Motion *path, Hazard hazard, double deceleration)
{
    EmergencyStop stop = {.seen = hazard.time, .braked = hazard.time + hazard.reaction};
    double start = clamp(motion_end(path) - SCENE_MIN_INTERVAL / 2, stop.seen, stop.braked);
    stop.speed = fmin(vec2_length(motion_at(path, start).velocity), SCENE_MAX_SPEED);
    stop.stopped = stop.braked + stop.speed / deceleration;
    double run_on = stop.speed * (stop.braked - start);
    stop.thinking = path_length(path, stop.seen, start) + run_on;
    stop.braking = stop.speed * stop.speed / (2 * deceleration);

    Braking *braking = g_new(Braking, 1);
    *braking = (Braking){
        .stop = stop, .start = start, .stations = stations_new(path, start, run_on + stop.braking)};
    return braking;
}

void braking_free(Braking *braking)
{
    if (!braking)
        return;
    arrfree(braking->stations);
    g_free(braking);
}

const EmergencyStop *braking_stop(const Braking *braking)
{
    return &braking->stop;
}

Kinematics braking_at(const Braking *braking, const Motion *path, double time)
{
    if (time < braking->start)
        return motion_at(path, time);
    const EmergencyStop *stop = &braking->stop;
    double slowing = clamp(time, stop->braked, stop->stopped) - stop->braked;
    double speed = time >= stop->stopped
                       ? 0
                       : stop->speed * (1 - slowing / fmax(stop->stopped - stop->braked, DBL_MIN));
    double distance = stop->speed * (fmin(time, stop->braked) - braking->start) +
                      slowing * (stop->speed + speed) / 2;

    const Station *from = braking->stations;
    for (ptrdiff_t left = arrlen(braking->stations) - 1; left > 1; left -= left / 2)
        if (from[left / 2].distance <= distance)
            from += left / 2;
    double chord = from[1].distance - from->distance, along = (distance - from->distance) / chord;
    double turn = from[1].pose.heading - from->pose.heading;
    Vec2 step = vec2_sub(from[1].pose.position, from->pose.position);
    return (Kinematics){.pose = {vec2_add_scaled(from->pose.position, step, along),
                                 from->pose.heading + turn * along},
                        .velocity = vec2_scale(step, speed / chord),
                        .yaw_rate = turn * speed / chord};
}
