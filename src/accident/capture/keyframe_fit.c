#include "accident/capture/keyframe_fit.h"

#include "accident/motion/motion.h"
#include "core/list.h"

static const struct {
    double max_interval; // seconds between keyframes, so that there are enough to edit
    double max_distance; // metres by which the path may stray from a sample
    double max_angle;    // radians by which the heading may stray
    double min_speed;    // m/s under which a car counts as stopped
} FIT = {.max_interval = 3, .max_distance = 0.23, .max_angle = 0.2, .min_speed = 0.02};

static const struct {
    double seconds;
    double max_turn; // radians
} EXTRAPOLATION = {.seconds = 2, .max_turn = 0.9};

// The easiest to edit first. A Bézier faces along its path, so a slide needs one of the others.
static const Interpolation INTERPOLATIONS[] = {INTERPOLATION_BEZIER, INTERPOLATION_TWIST,
                                               INTERPOLATION_LINEAR};

static Keyframe keyframe_of(const CarSample *sample, Interpolation interpolation)
{
    double speed = vec2_length(sample->car.velocity);
    bool reversing =
        vec2_dot(sample->car.velocity, vec2_from_heading(sample->car.pose.heading)) < 0;
    return (Keyframe){
        .time = sample->time,
        .position = sample->car.pose.position,
        .has_heading = true,
        .has_speed = true,
        .heading = sample->car.pose.heading,
        .speed = speed < FIT.min_speed ? 0
                 : reversing           ? -speed
                                       : speed,
        .interpolation = interpolation,
        .indicator = sample->indicator,
    };
}

static bool fits(const CarSample *from, const CarSample *to, Interpolation interpolation)
{
    SceneCar car = {0};
    arrput(car.keyframes, keyframe_of(from, interpolation));
    arrput(car.keyframes, keyframe_of(to, interpolation));
    Motion *motion = motion_new(&car);
    bool close = true;
    for (const CarSample *sample = from + 1; sample < to && close; sample++) {
        Pose pose = motion_at(motion, sample->time).pose;
        close = vec2_distance(pose.position, sample->car.pose.position) < FIT.max_distance &&
                fabs(angle_between(pose.heading, sample->car.pose.heading)) < FIT.max_angle;
    }
    motion_free(motion);
    arrfree(car.keyframes);
    return close;
}

// The furthest sample that one leg can reach. The very next always fits.
static const CarSample *furthest_fit(const CarSample *from, const CarSample *last,
                                     Interpolation *interpolation)
{
    const CarSample *to = last;
    while (to > from + 1 && to->time - from->time > FIT.max_interval)
        to--;
    for (;; to--) {
        for (size_t i = 0; i < G_N_ELEMENTS(INTERPOLATIONS); i++) {
            *interpolation = INTERPOLATIONS[i];
            if (fits(from, to, *interpolation))
                return to;
        }
    }
}

Keyframe *keyframes_fit(const CarSample *samples, int count)
{
    Keyframe *keyframes = NULL;
    const CarSample *last = samples + count - 1;
    arrput(keyframes, keyframe_of(samples, INTERPOLATION_BEZIER));
    for (const CarSample *at = samples; at < last;) {
        Interpolation interpolation;
        at = furthest_fit(at, last, &interpolation);
        arrput(keyframes, keyframe_of(at, interpolation));
    }
    return keyframes;
}

// A twist keeps both the speed and the yaw rate.
Keyframe keyframe_extrapolate(CarSample last, double metres)
{
    double seconds =
        fmin(EXTRAPOLATION.seconds, EXTRAPOLATION.max_turn / fmax(fabs(last.car.yaw_rate), 1e-9));
    seconds = fmin(seconds, metres / fmax(vec2_length(last.car.velocity), FIT.min_speed));
    double turn = last.car.yaw_rate * seconds, course = vec2_heading(last.car.velocity);
    double speed = vec2_length(last.car.velocity);
    double chord = speed * seconds * (fabs(turn) > 1e-9 ? sin(turn / 2) / (turn / 2) : 1);
    last.time += seconds;
    last.car.pose.position =
        vec2_add_scaled(last.car.pose.position, vec2_from_heading(course + turn / 2), chord);
    last.car.pose.heading += turn;
    last.car.velocity = vec2_scale(vec2_from_heading(course + turn), speed);
    return keyframe_of(&last, INTERPOLATION_TWIST);
}
