#include "accident/stop_marks.h"

#include "core/list.h"

#define MIN_LENGTH 0.05 // metres

const char *const STOP_PHASE_TITLES[STOP_PHASE_COUNT] = {"Thinking", "Braking"};
const uint32_t STOP_PHASE_COLOURS[STOP_PHASE_COUNT] = {0xFFC53D, 0xFF5A4E};

static Vec2 nose_at(const SceneCar *car, Kinematics driven, double right)
{
    bool reverses = vec2_dot(driven.velocity, vec2_from_heading(driven.pose.heading)) < 0;
    return pose_point(driven.pose, (reverses ? -0.5 : 0.5) * car->length, right);
}

static void add_marks(StopMark **marks, StopMarkQuery query, int car, bool is_what_if)
{
    const Playback *playback = is_what_if ? query.what_if : query.playback;
    const EmergencyStop *stop = playback_stop(playback, car);
    if (!stop || playback_hit_time(playback, car) < stop->seen)
        return;
    const SceneCar *own = &query.scene->cars[car];
    double right =
        is_what_if * (query.scene->keeps_left ? -1 : 1) * (own->width / 2 + STOP_MARK_WIDTH);
    double until = query.until >= playback_hit_time(playback, car) ? INFINITY : query.until;
    // Just short of the stop, while the car still shows which way it is going.
    double times[] = {stop->seen, stop->braked,
                      fmax(stop->braked, stop->stopped - SCENE_MIN_INTERVAL)};
    double metres[] = {stop->thinking, stop->braking};
    for (StopPhase phase = 0; phase < STOP_PHASE_COUNT; phase++) {
        StopMark mark = {.metres = metres[phase],
                         .is_whole = until >= times[phase + 1],
                         .phase = phase,
                         .car = car,
                         .is_what_if = is_what_if};
        for (int i = 0; i < STOP_MARK_POINTS; i++) {
            double time =
                lerp(times[phase], fmin(times[phase + 1], until), i / (STOP_MARK_POINTS - 1.0));
            mark.points[i] = nose_at(own, playback_driven(playback, car, time), right);
        }
        if (until > times[phase] &&
            vec2_distance(mark.points[0], mark.points[STOP_MARK_POINTS - 1]) > MIN_LENGTH)
            arrput(*marks, mark);
    }
}

StopMark *stop_marks_new(StopMarkQuery query)
{
    StopMark *marks = NULL;
    bool has_driver = query.driver != SCENE_NONE && playback_stop(query.playback, query.driver);
    for (int car = 0; car < arrlen(query.scene->cars); car++)
        if (!has_driver || car == query.driver)
            add_marks(&marks, query, car, false);
    if (query.what_if)
        add_marks(&marks, query, query.scene->what_if.car, true);
    return marks;
}

Vec2 stop_marks_hazard_point(const Scene *scene, const Playback *playback, int car)
{
    const SceneCar *own = &scene->cars[car];
    return nose_at(own, motion_at(playback_motion(playback, car), own->hazard.time), 0);
}
