#include "accident/motion/motion.h"

#include "accident/motion/keyframes.h"
#include "accident/motion/twist.h"
#include "core/geometry/bezier.h"
#include "core/list.h"

#define END_INSET 1e-7       // of t: far enough from an end at rest to have a tangent
#define CUSP_SAMPLES 16      // a cubic that turns a right angle in one of these doubles back
#define LENGTH_ROUNDS 8      // for a Bézier's length and its duration to agree
#define SKEW_DISTANCE 2.0    // metres in which a car turns from a keyframe's heading to its path
#define MAX_LINEAR_SKEW 0.02 // radians between a heading and a line, if the car is to face along it
#define PIVOT_RADIUS 2.0     // metres: no car could follow a tighter turn
#define GRIP_WINDOW 0.1      // seconds either side, over which acceleration is averaged

static const struct {
    int samples;       // chords in each segment
    double delay_cost; // metres of distance that count as much as a second from the hint
} NEAREST = {.samples = 64, .delay_cost = 0.01};

typedef enum {
    SEGMENT_DRIVE, // along a cubic, facing along it
    SEGMENT_SLIDE, // along a cubic, turning evenly from one heading to the other
    SEGMENT_TWIST,
} SegmentKind;

// A part of the path that one formula describes: a leg, or one step of a twist-bender.
typedef struct {
    double start, duration; // seconds
    SegmentKind kind;
    Pose from, to; // with the turn between them unwrapped
    union {
        struct {
            Vec2 handles[2]; // metres from `from`, so that they are as exact far from the origin
            int gear;        // 1, or -1 in reverse
            double skews[2]; // radians from the curve's direction to each end's heading
        };
        double speed_ramp; // of a twist: -1 slows to rest, 0 is steady, and 1 starts from rest
    };
} MotionSegment;

struct Motion {
    Keyframe *keyframes;     // a list, resolved
    MotionSegment *segments; // a list, in order of time
};

static void control_points(const MotionSegment *segment, Vec2 points[4])
{
    points[0] = (Vec2){0};
    points[1] = segment->handles[0];
    points[2] = segment->handles[1];
    points[3] = vec2_sub(segment->to.position, segment->from.position);
}

static Vec2 tangent(const Vec2 points[4], double t)
{
    return bezier_velocity(points, clamp(t, END_INSET, 1 - END_INSET));
}

static bool has_cusp(const Vec2 points[4])
{
    for (int i = 0; i < CUSP_SAMPLES; i++)
        if (vec2_dot(tangent(points, (double)i / CUSP_SAMPLES),
                     tangent(points, (i + 1.0) / CUSP_SAMPLES)) <= 0)
            return true;
    return false;
}

// Turns SEGMENT_SLIDE into SEGMENT_DRIVE, unless following the tangent would spin the car on the
// spot.
static void follow_tangent(MotionSegment *segment, const Keyframe ends[2])
{
    Vec2 points[4];
    control_points(segment, points);
    if (ends[0].speed * ends[1].speed < 0 || has_cusp(points))
        return;
    segment->gear = keyframes_in_reverse(&ends[0], &ends[1]) ? -1 : 1;
    for (int end = 0; end < 2; end++) {
        double length = vec2_length(points[3]);
        double chord = vec2_heading(vec2_scale(points[3], segment->gear));
        if (length < SKEW_DISTANCE &&
            fabs(angle_between(chord, ends[end].heading)) > length / PIVOT_RADIUS)
            return;
        double along = vec2_heading(vec2_scale(tangent(points, end), segment->gear));
        segment->skews[end] = angle_between(along, ends[end].heading);
        if (ends[1].interpolation == INTERPOLATION_LINEAR && ends[end].has_heading &&
            fabs(segment->skews[end]) > MAX_LINEAR_SKEW)
            return;
    }
    bool both_given = ends[0].has_heading && ends[1].has_heading;
    if (ends[1].interpolation == INTERPOLATION_BEZIER || !both_given)
        segment->kind = SEGMENT_DRIVE;
}

static void set_bezier_handles(MotionSegment *segment, const Keyframe ends[2])
{
    Vec2 chord = vec2_sub(ends[1].position, ends[0].position);
    double third = segment->duration / 3;
    segment->handles[0] = vec2_scale(keyframe_velocity(&ends[0]), third);
    segment->handles[1] = vec2_add_scaled(chord, keyframe_velocity(&ends[1]), -third);
}

static MotionSegment cubic_segment(MotionSegment segment, const Keyframe ends[2])
{
    bool waits = ends[1].waits;
    segment.kind = SEGMENT_SLIDE;
    if (waits || ends[1].interpolation == INTERPOLATION_LINEAR) {
        Vec2 chord = vec2_sub(ends[1].position, ends[0].position);
        segment.handles[0] = vec2_scale(chord, 1.0 / 3);
        segment.handles[1] = vec2_scale(chord, 2.0 / 3);
    } else {
        set_bezier_handles(&segment, ends);
    }
    if (!waits)
        follow_tangent(&segment, ends);
    return segment;
}

// The subdivided poses of the leg to keyframes[to]. Keyframes beyond a wait do not affect them.
static void bender_poses(const Keyframe *keyframes, int to, Pose subdivided[BENDER_STEPS + 1])
{
    int first = to - 1;
    int last = to;
    while (first > MAX(to - 1 - BENDER_SUPPORT, 0) && !keyframes[first].waits)
        first--;
    while (last < MIN(to + BENDER_SUPPORT, arrlen(keyframes) - 1) && !keyframes[last + 1].waits)
        last++;

    Pose poses[2 + 2 * BENDER_SUPPORT];
    double heading = keyframes[first].heading;
    for (int i = first; i <= last; i++) {
        heading += angle_between(heading, keyframes[i].heading);
        poses[i - first] = (Pose){keyframes[i].position, heading};
    }
    twist_bender_subdivide(poses, last - first + 1, to - 1 - first, subdivided);
}

// Repeated averaging of neighbours makes the speed linear in the step. From rest to rest that would
// be zero throughout, so there the car speeds up and slows again.
static double bender_speed(const Keyframe ends[2], int step)
{
    double fraction = (double)step / BENDER_STEPS;
    if (ends[0].speed == 0 && ends[1].speed == 0)
        return sqrt(fraction * (1 - fraction));
    return fabs(ends[0].speed) * (1 - fraction) + fabs(ends[1].speed) * fraction;
}

// Times each step by the speeds at its ends, and returns the total.
static double bender_steps(const Keyframe *keyframes, int to, MotionSegment steps[BENDER_STEPS])
{
    Pose subdivided[BENDER_STEPS + 1];
    bender_poses(keyframes, to, subdivided);
    double total = 0;
    for (int i = 0; i < BENDER_STEPS; i++) {
        double before = bender_speed(&keyframes[to - 1], i) + DBL_EPSILON;
        double after = bender_speed(&keyframes[to - 1], i + 1) + DBL_EPSILON;
        steps[i] =
            (MotionSegment){.kind = SEGMENT_TWIST, .from = subdivided[i], .to = subdivided[i + 1]};
        steps[i].speed_ramp = (after - before) / (after + before);
        steps[i].duration = 2 * twist_length(subdivided[i], subdivided[i + 1]) / (before + after);
        total += steps[i].duration;
    }
    return total;
}

// The keyframes' times take priority. Their speeds only divide the time between the steps.
static void add_bender(MotionSegment **segments, const Keyframe *keyframes, int to)
{
    MotionSegment steps[BENDER_STEPS];
    double start = keyframes[to - 1].time;
    double scale = (keyframes[to].time - start) / bender_steps(keyframes, to, steps);
    for (MotionSegment *step = steps; step < steps + BENDER_STEPS; step++) {
        step->start = start;
        step->duration *= scale;
        start += step->duration;
        if (step->duration > 0)
            arrput(*segments, *step);
    }
}

static MotionSegment steady_twist(const Keyframe ends[2])
{
    double turn = angle_between(ends[0].heading, ends[1].heading);
    return (MotionSegment){.start = ends[0].time,
                           .duration = ends[1].time - ends[0].time,
                           .kind = SEGMENT_TWIST,
                           .from = keyframe_pose(&ends[0]),
                           .to = {ends[1].position, ends[0].heading + turn}};
}

// Appends the segments of the leg to keyframes[to].
static void add_leg(MotionSegment **segments, const Keyframe *keyframes, int to)
{
    const Keyframe *ends = &keyframes[to - 1];
    Interpolation interpolation = ends[1].waits ? INTERPOLATION_LINEAR : ends[1].interpolation;
    if (interpolation == INTERPOLATION_TWIST_BENDER) {
        add_bender(segments, keyframes, to);
        return;
    }
    MotionSegment segment = steady_twist(ends);
    if (interpolation != INTERPOLATION_TWIST)
        segment = cubic_segment(segment, ends);
    arrput(*segments, segment);
}

double motion_leg_duration(const Keyframe *resolved, int to)
{
    const Keyframe *ends = &resolved[to - 1];
    if (ends[1].interpolation == INTERPOLATION_TWIST_BENDER) {
        MotionSegment steps[BENDER_STEPS];
        return bender_steps(resolved, to, steps);
    }
    double speed = (fabs(ends[0].speed) + fabs(ends[1].speed)) / 2;
    MotionSegment segment = steady_twist(ends);
    if (ends[1].interpolation == INTERPOLATION_TWIST)
        return twist_length(segment.from, segment.to) / speed;

    // A Bézier's length depends on its handles, and they on its duration, so this iterates.
    segment.duration = vec2_distance(ends[0].position, ends[1].position) / speed;
    for (int i = 0; i < LENGTH_ROUNDS && ends[1].interpolation == INTERPOLATION_BEZIER; i++) {
        Vec2 points[4];
        set_bezier_handles(&segment, ends);
        control_points(&segment, points);
        segment.duration = bezier_length(points) / speed;
    }
    return segment.duration;
}

static Kinematics twist_at(const MotionSegment *segment, double t)
{
    double along = t + segment->speed_ramp * t * (t - 1);
    double rate = (1 + segment->speed_ramp * (2 * t - 1)) / segment->duration;
    return (Kinematics){.pose = twist_interpolate(segment->from, along, segment->to),
                        .velocity =
                            vec2_scale(twist_velocity(segment->from, along, segment->to), rate),
                        .yaw_rate = (segment->to.heading - segment->from.heading) * rate};
}

// Near an end whose heading is not the curve's, turns from the one to the other without a jump.
static void add_skew(Kinematics *now, double skew, Vec2 from_end, double distance)
{
    double squared = vec2_dot(from_end, from_end);
    if (squared >= distance * distance)
        return;
    double fraction = sqrt(squared) / distance;
    now->pose.heading += skew * (1 - smoothstep(0, 1, fraction));
    now->yaw_rate -=
        skew * 6 * (1 - fraction) * vec2_dot(from_end, now->velocity) / (distance * distance);
}

static Kinematics cubic_at(const MotionSegment *segment, double t)
{
    Vec2 points[4];
    control_points(segment, points);
    Vec2 offset = bezier_point(points, t);
    Kinematics now = {.pose.position = vec2_add(segment->from.position, offset),
                      .velocity = vec2_scale(bezier_velocity(points, t), 1 / segment->duration)};
    if (segment->kind == SEGMENT_SLIDE) {
        now.pose.heading = lerp(segment->from.heading, segment->to.heading, t);
        now.yaw_rate = (segment->to.heading - segment->from.heading) / segment->duration;
        return now;
    }
    Vec2 along = tangent(points, t);
    Vec2 acceleration = bezier_acceleration(points, clamp(t, END_INSET, 1 - END_INSET));
    now.pose.heading = vec2_heading(vec2_scale(along, segment->gear));
    now.yaw_rate =
        vec2_cross(along, acceleration) / fmax(vec2_dot(along, along) * segment->duration, DBL_MIN);
    double distance = fmin(SKEW_DISTANCE, vec2_length(points[3]) / 2);
    add_skew(&now, segment->skews[0], offset, distance);
    add_skew(&now, segment->skews[1], vec2_sub(offset, points[3]), distance);
    return now;
}

static Kinematics segment_at(const MotionSegment *segment, double time)
{
    double t = clamp((time - segment->start) / segment->duration, 0, 1);
    return segment->kind == SEGMENT_TWIST ? twist_at(segment, t) : cubic_at(segment, t);
}

Motion *motion_new(const SceneCar *car)
{
    Motion *motion = g_new0(Motion, 1);
    motion->keyframes = keyframes_resolve(car->keyframes);
    for (int to = 1; to < arrlen(motion->keyframes); to++)
        add_leg(&motion->segments, motion->keyframes, to);
    return motion;
}

void motion_free(Motion *motion)
{
    if (!motion)
        return;
    arrfree(motion->keyframes);
    arrfree(motion->segments);
    g_free(motion);
}

// There must be a segment. A time beyond the path gives the nearer end, at speed.
static Kinematics on_path(const Motion *motion, double time)
{
    const MotionSegment *found = motion->segments;
    for (ptrdiff_t left = arrlen(motion->segments); left > 1; left -= left / 2)
        if (found[left / 2].start <= time)
            found += left / 2;
    return segment_at(found, time);
}

Kinematics motion_at(const Motion *motion, double time)
{
    const Keyframe *first = motion->keyframes;
    const Keyframe *last = &arrlast(motion->keyframes);
    if (time >= first->time && time < last->time)
        return on_path(motion, time);
    return (Kinematics){.pose = keyframe_pose(time < first->time ? first : last)};
}

double motion_start(const Motion *motion)
{
    return motion->keyframes->time;
}

double motion_end(const Motion *motion)
{
    return arrlast(motion->keyframes).time;
}

double motion_nearest_time(const Motion *motion, Vec2 point, double hint)
{
    double best = clamp(hint, motion_start(motion), motion_end(motion));
    double best_cost = vec2_distance(motion_at(motion, best).pose.position, point);
    list_each (segment, motion->segments) {
        double step = segment->duration / NEAREST.samples;
        Vec2 from = segment->from.position;
        for (int i = 0; i < NEAREST.samples; i++) {
            Vec2 to = segment_at(segment, segment->start + (i + 1) * step).pose.position;
            double along = segment_nearest(from, to, point),
                   time = segment->start + (i + along) * step;
            double cost = vec2_distance(vec2_lerp(from, to, along), point) +
                          NEAREST.delay_cost * fabs(time - hint);
            if (cost < best_cost) {
                best_cost = cost;
                best = time;
            }
            from = to;
        }
    }
    return best;
}

Keyframe motion_keyframe(const Motion *motion, int keyframe)
{
    return motion->keyframes[keyframe];
}

double motion_grip_used(const Motion *motion, double time)
{
    double start = motion->keyframes[0].time;
    double end = arrlast(motion->keyframes).time;
    if (start == end || time < start || time > end)
        return 0;
    double from = fmax(time - GRIP_WINDOW, start);
    double to = fmin(time + GRIP_WINDOW, end);
    double change = vec2_distance(on_path(motion, from).velocity, on_path(motion, to).velocity);
    return change / (to - from) / MOTION_MAX_GRIP;
}
