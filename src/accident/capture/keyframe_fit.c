#include "accident/capture/keyframe_fit.h"

#include "accident/motion/motion.h"
#include "core/list.h"

static const struct {
    double longest; // seconds between keyframes, so that there is something to take hold of
    double askew;   // radians by which the heading may stray
    double parked;  // m/s under which it stands
} FIT = {.longest = 3, .askew = 0.2, .parked = 0.02};

static const struct {
    double seconds;
    double most_turn; // radians
} ONWARDS = {.seconds = 2, .most_turn = 0.9};

// The easiest to edit first. A Bézier faces along its path, so a slide needs one of the others.
static const Interpolation INTERPOLATIONS[] = {INTERPOLATION_BEZIER, INTERPOLATION_TWIST,
                                               INTERPOLATION_LINEAR};

static Keyframe keyframe_of(const Sample *sample, Interpolation interpolation)
{
    double speed = vec2_length(sample->velocity);
    bool backs = vec2_dot(sample->velocity, vec2_from_heading(sample->pose.heading)) < 0;
    return (Keyframe){
        .time = sample->time,
        .position = sample->pose.position,
        .has_heading = true,
        .has_speed = true,
        .heading = sample->pose.heading,
        .speed = speed < FIT.parked ? 0
                 : backs            ? -speed
                                    : speed,
        .interpolation = interpolation,
        .indicator = sample->indicator,
    };
}

static bool fits(const Sample *from, const Sample *to, Interpolation interpolation)
{
    SceneCar car = {0};
    arrput(car.keyframes, keyframe_of(from, interpolation));
    arrput(car.keyframes, keyframe_of(to, interpolation));
    Motion *motion = motion_new(&car);
    bool close = true;
    for (const Sample *sample = from + 1; sample < to && close; sample++) {
        Pose pose = motion_at(motion, sample->time).pose;
        close = vec2_distance(pose.position, sample->pose.position) < FITTING_TOLERANCE &&
                fabs(angle_between(pose.heading, sample->pose.heading)) < FIT.askew;
    }
    motion_free(motion);
    arrfree(car.keyframes);
    return close;
}

// The furthest sample that one interval reaches. The very next always fits.
static const Sample *furthest(const Sample *from, const Sample *last, Interpolation *interpolation)
{
    const Sample *to = last;
    while (to > from + 1 && to->time - from->time > FIT.longest)
        to--;
    for (;; to--) {
        for (size_t i = 0; i < G_N_ELEMENTS(INTERPOLATIONS); i++) {
            *interpolation = INTERPOLATIONS[i];
            if (fits(from, to, *interpolation))
                return to;
        }
    }
}

Keyframe *fitting_keyframes(const Sample *samples, int count)
{
    Keyframe *keyframes = NULL;
    const Sample *last = samples + count - 1;
    arrput(keyframes, keyframe_of(samples, INTERPOLATION_BEZIER));
    for (const Sample *at = samples; at < last;) {
        Interpolation interpolation;
        at = furthest(at, last, &interpolation);
        arrput(keyframes, keyframe_of(at, interpolation));
    }
    return keyframes;
}

// A twist keeps up both its speed and its turn.
Keyframe fitting_onwards(Sample last, double metres)
{
    double seconds = fmin(ONWARDS.seconds, ONWARDS.most_turn / fmax(fabs(last.yaw_rate), 1e-9));
    seconds = fmin(seconds, metres / fmax(vec2_length(last.velocity), FIT.parked));
    double turn = last.yaw_rate * seconds, course = vec2_heading(last.velocity);
    double speed = vec2_length(last.velocity);
    double chord = speed * seconds * (fabs(turn) > 1e-9 ? sin(turn / 2) / (turn / 2) : 1);
    last.time += seconds;
    last.pose.position =
        vec2_add_scaled(last.pose.position, vec2_from_heading(course + turn / 2), chord);
    last.pose.heading += turn;
    last.velocity = vec2_scale(vec2_from_heading(course + turn), speed);
    return keyframe_of(&last, INTERPOLATION_TWIST);
}
