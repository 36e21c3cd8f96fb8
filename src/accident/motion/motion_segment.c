#include "accident/motion/motion_segment.h"

#include "accident/motion/keyframes.h"
#include "accident/motion/twist.h"
#include "accident/scene/bezier.h"
#include "core/list.h"

#define INSIDE 1e-7     // of a cubic: far enough from an end at rest to have a direction
#define CUSP_SAMPLES 16 // a cubic that turns a right angle in one of these doubles back
#define LENGTH_ROUNDS 8 // for a Bézier's length and its duration to agree
#define SKEW_REACH 2.0  // metres in which a car comes round from its heading to its path
#define ALIGNED 0.02    // radians between a heading and a line, if the car is to face along it

static void control_points(const Stretch *stretch, Vec2 points[4])
{
    points[0] = (Vec2){0};
    points[1] = stretch->handles[0];
    points[2] = stretch->handles[1];
    points[3] = vec2_sub(stretch->to.position, stretch->from.position);
}

static Vec2 tangent(const Vec2 points[4], double t)
{
    return cubic_velocity(points, clamp(t, INSIDE, 1 - INSIDE));
}

static bool doubles_back(const Vec2 points[4])
{
    for (int i = 0; i < CUSP_SAMPLES; i++)
        if (vec2_dot(tangent(points, (double)i / CUSP_SAMPLES),
                     tangent(points, (i + 1.0) / CUSP_SAMPLES)) <= 0)
            return true;
    return false;
}

// Makes a slide a drive, unless facing along it would spin the car round on the spot.
static void face_along(Stretch *stretch, const Keyframe ends[2])
{
    Vec2 points[4];
    control_points(stretch, points);
    if (ends[0].speed * ends[1].speed < 0 || doubles_back(points))
        return;
    stretch->gear = keyframes_reverse(&ends[0], &ends[1]) ? -1 : 1;
    for (int end = 0; end < 2; end++) {
        double along = vec2_heading(vec2_scale(tangent(points, end), stretch->gear));
        stretch->skews[end] = angle_between(along, ends[end].heading);
        if (ends[1].interpolation == INTERPOLATION_LINEAR && ends[end].has_heading &&
            fabs(stretch->skews[end]) > ALIGNED)
            return;
    }
    bool told_both = ends[0].has_heading && ends[1].has_heading;
    if (ends[1].interpolation == INTERPOLATION_BEZIER || !told_both)
        stretch->kind = STRETCH_DRIVE;
}

static void set_bezier_handles(Stretch *stretch, const Keyframe ends[2])
{
    Vec2 chord = vec2_sub(ends[1].position, ends[0].position);
    double third = stretch->duration / 3;
    stretch->handles[0] = vec2_scale(keyframe_velocity(&ends[0]), third);
    stretch->handles[1] = vec2_add_scaled(chord, keyframe_velocity(&ends[1]), -third);
}

static Stretch along_cubic(Stretch stretch, const Keyframe ends[2])
{
    bool waits = keyframes_wait(&ends[0], &ends[1]);
    stretch.kind = STRETCH_SLIDE;
    if (waits || ends[1].interpolation == INTERPOLATION_LINEAR) {
        Vec2 chord = vec2_sub(ends[1].position, ends[0].position);
        stretch.handles[0] = vec2_scale(chord, 1.0 / 3);
        stretch.handles[1] = vec2_scale(chord, 2.0 / 3);
    } else {
        set_bezier_handles(&stretch, ends);
    }
    if (!waits)
        face_along(&stretch, ends);
    return stretch;
}

// The poses on the way to keyframes[to]. What lies beyond a wait has no say in them.
static void bend(const Keyframe *keyframes, int to, Pose bent[BENDER_STEPS + 1])
{
    int first = to - 1;
    int last = to;
    while (first > MAX(to - 1 - BENDER_REACH, 0) &&
           !keyframes_wait(&keyframes[first - 1], &keyframes[first]))
        first--;
    while (last < MIN(to + BENDER_REACH, arrlen(keyframes) - 1) &&
           !keyframes_wait(&keyframes[last], &keyframes[last + 1]))
        last++;

    Pose poses[2 + 2 * BENDER_REACH];
    double heading = keyframes[first].heading;
    for (int i = first; i <= last; i++) {
        heading += angle_between(heading, keyframes[i].heading);
        poses[i - first] = (Pose){keyframes[i].position, heading};
    }
    twist_bend_span(poses, last - first + 1, to - 1 - first, bent);
}

// Taking the mean of neighbours, round after round, spaces the speeds evenly. From rest to rest
// that would never move, so there the car speeds up and slows again.
static double bender_speed(const Keyframe ends[2], int step)
{
    double share = (double)step / BENDER_STEPS;
    if (ends[0].speed == 0 && ends[1].speed == 0)
        return sqrt(share * (1 - share));
    return fabs(ends[0].speed) * (1 - share) + fabs(ends[1].speed) * share;
}

// Each step takes the time that its speeds give it. Returns the sum of those.
static double bender_steps(const Keyframe *keyframes, int to, Stretch steps[BENDER_STEPS])
{
    Pose bent[BENDER_STEPS + 1];
    bend(keyframes, to, bent);
    double total = 0;
    for (int i = 0; i < BENDER_STEPS; i++) {
        double before = bender_speed(&keyframes[to - 1], i) + DBL_EPSILON;
        double after = bender_speed(&keyframes[to - 1], i + 1) + DBL_EPSILON;
        steps[i] = (Stretch){.kind = STRETCH_TWIST, .from = bent[i], .to = bent[i + 1]};
        steps[i].gain = (after - before) / (after + before);
        steps[i].duration = 2 * twist_length(bent[i], bent[i + 1]) / (before + after);
        total += steps[i].duration;
    }
    return total;
}

// The keyframes' times win over their speeds, which then only share the time out.
static void add_bender(Stretch **stretches, const Keyframe *keyframes, int to)
{
    Stretch steps[BENDER_STEPS];
    double start = keyframes[to - 1].time;
    double scale = (keyframes[to].time - start) / bender_steps(keyframes, to, steps);
    for (Stretch *step = steps; step < steps + BENDER_STEPS; step++) {
        step->start = start;
        step->duration *= scale;
        start += step->duration;
        if (step->duration > 0)
            arrput(*stretches, *step);
    }
}

static Stretch steady_twist(const Keyframe ends[2])
{
    double turn = angle_between(ends[0].heading, ends[1].heading);
    return (Stretch){.start = ends[0].time,
                     .duration = ends[1].time - ends[0].time,
                     .kind = STRETCH_TWIST,
                     .from = keyframe_pose(&ends[0]),
                     .to = {ends[1].position, ends[0].heading + turn}};
}

void stretches_add(Stretch **stretches, const Keyframe *keyframes, int to)
{
    const Keyframe *ends = &keyframes[to - 1];
    Interpolation interpolation =
        keyframes_wait(&ends[0], &ends[1]) ? INTERPOLATION_LINEAR : ends[1].interpolation;
    if (interpolation == INTERPOLATION_TWIST_BENDER) {
        add_bender(stretches, keyframes, to);
        return;
    }
    Stretch stretch = steady_twist(ends);
    if (interpolation != INTERPOLATION_TWIST)
        stretch = along_cubic(stretch, ends);
    arrput(*stretches, stretch);
}

double stretches_duration(const Keyframe *keyframes, int to)
{
    const Keyframe *ends = &keyframes[to - 1];
    if (ends[1].interpolation == INTERPOLATION_TWIST_BENDER) {
        Stretch steps[BENDER_STEPS];
        return bender_steps(keyframes, to, steps);
    }
    double speed = (fabs(ends[0].speed) + fabs(ends[1].speed)) / 2;
    Stretch stretch = steady_twist(ends);
    if (ends[1].interpolation == INTERPOLATION_TWIST)
        return twist_length(stretch.from, stretch.to) / speed;

    // A Bézier's length rests on its handles, and they on its duration.
    stretch.duration = vec2_distance(ends[0].position, ends[1].position) / speed;
    for (int i = 0; i < LENGTH_ROUNDS && ends[1].interpolation == INTERPOLATION_BEZIER; i++) {
        Vec2 points[4];
        set_bezier_handles(&stretch, ends);
        control_points(&stretch, points);
        stretch.duration = cubic_length(points) / speed;
    }
    return stretch.duration;
}

static Kinematics twist_at(const Stretch *stretch, double t)
{
    double along = t + stretch->gain * t * (t - 1);
    double rate = (1 + stretch->gain * (2 * t - 1)) / stretch->duration;
    return (Kinematics){twist(stretch->from, along, stretch->to),
                        vec2_scale(twist_velocity(stretch->from, along, stretch->to), rate),
                        (stretch->to.heading - stretch->from.heading) * rate};
}

// Near an end whose heading is not the curve's, turns from the one to the other without a jump.
static void add_skew(Kinematics *now, double skew, Vec2 from_end, double reach)
{
    double squared = vec2_dot(from_end, from_end);
    if (squared >= reach * reach)
        return;
    double share = sqrt(squared) / reach;
    now->pose.heading += skew * (1 - smoothstep(0, 1, share));
    now->yaw_rate -= skew * 6 * (1 - share) * vec2_dot(from_end, now->velocity) / (reach * reach);
}

static Kinematics cubic_at(const Stretch *stretch, double t)
{
    Vec2 points[4];
    control_points(stretch, points);
    Vec2 offset = cubic_point(points, t);
    Kinematics now = {.pose.position = vec2_add(stretch->from.position, offset),
                      .velocity = vec2_scale(cubic_velocity(points, t), 1 / stretch->duration)};
    if (stretch->kind == STRETCH_SLIDE) {
        now.pose.heading = lerp(stretch->from.heading, stretch->to.heading, t);
        now.yaw_rate = (stretch->to.heading - stretch->from.heading) / stretch->duration;
        return now;
    }
    Vec2 along = tangent(points, t);
    Vec2 swerve = cubic_acceleration(points, clamp(t, INSIDE, 1 - INSIDE));
    now.pose.heading = vec2_heading(vec2_scale(along, stretch->gear));
    now.yaw_rate =
        vec2_cross(along, swerve) / fmax(vec2_dot(along, along) * stretch->duration, DBL_MIN);
    double reach = fmin(SKEW_REACH, vec2_length(points[3]) / 2);
    add_skew(&now, stretch->skews[0], offset, reach);
    add_skew(&now, stretch->skews[1], vec2_sub(offset, points[3]), reach);
    return now;
}

Kinematics stretch_at(const Stretch *stretch, double time)
{
    double t = clamp((time - stretch->start) / stretch->duration, 0, 1);
    return stretch->kind == STRETCH_TWIST ? twist_at(stretch, t) : cubic_at(stretch, t);
}
