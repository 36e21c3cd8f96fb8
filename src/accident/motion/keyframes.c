#include "accident/motion/keyframes.h"

#include "core/list.h"

#define SAME_POSITION 1e-3  // metres
#define MAX_WAIT_SPEED 0.5  // m/s at which a waiting car's keyframes may stray from the first
#define MIN_CREEP 0.1       // metres: a shorter leg is scatter, whichever way it goes
#define COS_CREEP 0.998     // of the angle within which a creeping car keeps to its direction
#define MIN_CRAWL_SPEED 0.1 // m/s: a lower speed, if given, is noise

// Cosines of the angles at which a car with no given speed changes gear.
#define COS_BEHIND (-0.5)       // between its heading and its leg
#define COS_DOUBLE_BACK (-0.85) // between one leg and the next, to start reversing
#define COS_PULL_AWAY 0.3       // and to go forwards again

// The motion from one keyframe to the next.
typedef struct {
    double length; // metres in a straight line: 0 for a wait, and before or after the path
    Vec2 direction;
    int gear; // 1, or -1 in reverse
    Interpolation interpolation;
    double speed; // m/s: the mean
} Leg;

typedef struct {
    Keyframe *keyframes;
    Leg *legs; // legs[i] leads to keyframes[i], and one more leads away from the last
    int count;
} KeyframePath;

// The keyframes of one wait. Most groups have just one.
typedef struct {
    int first, last;
} KeyframeGroup;

Pose keyframe_pose(const Keyframe *keyframe)
{
    return (Pose){keyframe->position, keyframe->heading};
}

Vec2 keyframe_velocity(const Keyframe *keyframe)
{
    return vec2_scale(vec2_from_heading(keyframe->heading), keyframe->speed);
}

bool keyframes_in_reverse(const Keyframe *from, const Keyframe *to)
{
    if (from->speed + to->speed != 0)
        return from->speed + to->speed < 0;
    Vec2 facing = vec2_add(vec2_from_heading(from->heading), vec2_from_heading(to->heading));
    return vec2_dot(facing, vec2_sub(to->position, from->position)) < 0;
}

static double leg_length(const Keyframe *to)
{
    return vec2_distance(to[-1].position, to->position);
}

// Whether given speeds account for a leg, however short it is.
static bool is_driven(const Keyframe *to)
{
    double speed = fabs(to[-1].speed + to->speed) / 2;
    return to[-1].has_speed && to->has_speed && speed > MIN_CRAWL_SPEED &&
           speed * (to->time - to[-1].time) < 2 * leg_length(to);
}

// Whether a leg carries on in the direction of travel, which scatter seldom does.
static bool is_creep(const Keyframe *to, Vec2 travel)
{
    return leg_length(to) >= MIN_CREEP &&
           vec2_dot(vec2_unit(vec2_sub(to->position, to[-1].position)), travel) > COS_CREEP;
}

// Its first heading if that is given, or else towards where it first gets away to, or ends.
static Vec2 first_direction(const KeyframePath *path)
{
    const Keyframe *first = path->keyframes, *away = first;
    while (away < first + path->count - 1 &&
           vec2_distance(first->position, away->position) < WAIT_RADIUS)
        away++;
    return first->has_heading ? vec2_from_heading(first->heading)
                              : vec2_unit(vec2_sub(away->position, first->position));
}

// Positions that were clicked or measured scatter, so a wait is any run that lingers near its first
// keyframe. Going by the whole run tells that from a moving car whose keyframes are dense.
static void find_waits(KeyframePath *path)
{
    Keyframe *end = path->keyframes + path->count;
    Vec2 travel = first_direction(path);
    for (Keyframe *first = path->keyframes, *last; first < end; first = last + 1) {
        if (first > path->keyframes && leg_length(first) >= MIN_CREEP)
            travel = vec2_unit(vec2_sub(first->position, first[-1].position));
        bool creeps = first + 1 < end && is_creep(first + 1, travel);
        double spread = 0;
        for (last = first; !creeps && last + 1 < end && !is_driven(last + 1); last++) {
            double distance = vec2_distance(first->position, last[1].position);
            if (distance >= WAIT_RADIUS)
                break;
            spread = fmax(spread, distance);
        }
        bool lingers = spread < MAX_WAIT_SPEED * (last->time - first->time);
        for (Keyframe *it = first; it <= last; it++)
            it->waits =
                (it > first && lingers) || (it > path->keyframes && leg_length(it) < SAME_POSITION);
    }
}

// Given speeds decide, then given headings, and then the last leg on which the car moved.
static int choose_gear(const Keyframe ends[2], Vec2 direction, const Leg *before)
{
    double speed = 0;
    double facing = 0;
    int headings = 0;
    for (const Keyframe *end = ends; end < ends + 2; end++) {
        speed += end->has_speed ? end->speed : 0;
        facing += end->has_heading ? vec2_dot(vec2_from_heading(end->heading), direction) : 0;
        headings += end->has_heading;
    }
    if (speed != 0)
        return speed < 0 ? -1 : 1;
    if (headings > 0)
        return facing / headings < COS_BEHIND ? -1 : 1;
    double onward = vec2_dot(before->direction, direction);
    return (before->gear < 0 ? onward > COS_PULL_AWAY : onward < COS_DOUBLE_BACK) ? -1 : 1;
}

static void measure_legs(KeyframePath *path)
{
    Leg moved = {.gear = 1};
    Vec2 arrived = path->keyframes->position; // at the end of the last leg that was no wait
    for (int i = 1; i < path->count; i++) {
        const Keyframe *ends = &path->keyframes[i - 1];
        if (ends[1].waits) {
            if (ends[0].has_heading)
                moved = (Leg){.direction = vec2_from_heading(ends[0].heading), .gear = 1};
            continue;
        }
        Vec2 chord = vec2_sub(ends[1].position, ends[0].position);
        // A short step out of a wait may be more scatter, so it is measured from the wait's start.
        if (vec2_length(chord) < WAIT_RADIUS &&
            vec2_distance(arrived, ends[1].position) >= WAIT_RADIUS)
            chord = vec2_scale(vec2_unit(vec2_sub(ends[1].position, arrived)), vec2_length(chord));
        arrived = ends[1].position;
        Leg leg = {.length = vec2_length(chord),
                   .direction = vec2_unit(chord),
                   .interpolation = ends[1].interpolation};
        leg.gear = choose_gear(ends, leg.direction, &moved);
        path->legs[i] = moved = leg;
    }
}

static KeyframeGroup group_from(const KeyframePath *path, int first)
{
    KeyframeGroup group = {.first = first, .last = first};
    while (group.last + 1 < path->count && path->legs[group.last + 1].length == 0)
        group.last++;
    return group;
}

// The first keyframe of the group with a given heading, or NULL.
static const Keyframe *first_with_heading(const KeyframePath *path, KeyframeGroup group)
{
    for (int i = group.first; i <= group.last; i++)
        if (path->keyframes[i].has_heading)
            return &path->keyframes[i];
    return NULL;
}

// A given heading holds until the next one.
static void set_headings(KeyframePath *path, KeyframeGroup group, double heading)
{
    for (int i = group.first; i <= group.last; i++) {
        Keyframe *keyframe = &path->keyframes[i];
        heading = keyframe->heading = keyframe->has_heading ? keyframe->heading : heading;
    }
}

static double leg_heading(const Leg *leg)
{
    return vec2_heading(vec2_scale(leg->direction, leg->gear));
}

// The longer leg has much the greater weight, so that a straight stays straight up to a corner.
static double heading_between(const Leg *in, const Leg *out)
{
    if (in->length == 0 && out->length == 0)
        return 0;
    double fraction = pow(out->length, 2) / (pow(in->length, 2) + pow(out->length, 2));
    bool in_straight = in->interpolation == INTERPOLATION_LINEAR;
    if (in_straight != (out->interpolation == INTERPOLATION_LINEAR))
        fraction = in_straight ? 0 : 1;
    return leg_heading(in) + angle_between(leg_heading(in), leg_heading(out)) * fraction;
}

// The heading that makes an arc of a leg, with the heading at its other end.
static double heading_for_arc(const Leg *leg, double other)
{
    double bend =
        leg->interpolation == INTERPOLATION_LINEAR ? 0 : angle_between(other, leg_heading(leg));
    return leg_heading(leg) + clamp(bend, -M_PI_2, M_PI_2);
}

static void resolve_headings(KeyframePath *path)
{
    const Leg *legs = path->legs;
    for (KeyframeGroup group = group_from(path, 0); group.first < path->count;
         group = group_from(path, group.last + 1)) {
        const Keyframe *given = first_with_heading(path, group);
        set_headings(path, group,
                     given ? given->heading
                           : heading_between(&legs[group.first], &legs[group.last + 1]));
    }
    for (KeyframeGroup group = group_from(path, 0); group.first < path->count;
         group = group_from(path, group.last + 1)) {
        const Leg *in = &legs[group.first];
        const Leg *out = &legs[group.last + 1];
        if (first_with_heading(path, group))
            continue;
        if (in->length == 0 && out->length > 0)
            set_headings(path, group,
                         heading_for_arc(out, path->keyframes[group.last + 1].heading));
        if (in->length > 0 && out->length == 0)
            set_headings(path, group,
                         heading_for_arc(in, path->keyframes[group.first - 1].heading));
    }
}

// Along an arc that bends as much as the headings do.
static double mean_speed(const Leg *leg, const Keyframe ends[2])
{
    double bend = fabs(angle_between(ends[0].heading, ends[1].heading)) / 2;
    double arc_factor =
        leg->interpolation == INTERPOLATION_LINEAR || bend == 0 ? 1 : bend / sin(bend);
    return leg->length * arc_factor / (ends[1].time - ends[0].time);
}

static bool is_steady(const Leg *leg)
{
    return interpolation_is_steady(leg->interpolation);
}

// At most twice the slower leg's speed, so that a Bézier cannot overshoot.
static double speed_between(const Leg *in, const Leg *out)
{
    if (in->length == 0 || out->length == 0 || in->gear != out->gear)
        return 0;
    double speed = 2 * in->speed * out->speed / (in->speed + out->speed);
    if (is_steady(in) != is_steady(out))
        speed = is_steady(in) ? in->speed : out->speed;
    return in->gear * fmin(speed, 2 * fmin(in->speed, out->speed));
}

// The speed at an end of the path that gives a constant acceleration to or from the leg's other
// end.
static double end_speed(const Leg *leg, double other)
{
    return leg->gear * (is_steady(leg) ? leg->speed : fmax(2 * leg->speed - fabs(other), 0));
}

static void resolve_speeds(KeyframePath *path)
{
    Keyframe *keyframes = path->keyframes;
    Leg *legs = path->legs;
    int last = path->count - 1;
    for (int i = 1; i <= last; i++)
        legs[i].speed = mean_speed(&legs[i], &keyframes[i - 1]);
    for (int i = 0; i <= last; i++)
        if (!keyframes[i].has_speed)
            keyframes[i].speed = speed_between(&legs[i], &legs[i + 1]);
    if (last == 0)
        return;

    bool no_speeds = last == 1 && !keyframes[1].has_speed;
    if (!keyframes[0].has_speed)
        keyframes[0].speed = end_speed(&legs[1], no_speeds ? legs[1].speed : keyframes[1].speed);
    if (!keyframes[last].has_speed)
        keyframes[last].speed = end_speed(&legs[last], keyframes[last - 1].speed);
}

// At zero speed a Bézier's handle has no length, so the curve points at its other handle.
static void align_headings_at_stops(KeyframePath *path)
{
    for (KeyframeGroup group = group_from(path, 0); group.first < path->count;
         group = group_from(path, group.last + 1)) {
        bool arrives = group.first > 0;
        const Leg *leg = &path->legs[arrives ? group.first : group.last + 1];
        const Keyframe *stop = &path->keyframes[arrives ? group.first : group.last];
        if (leg->length == 0 || leg->interpolation != INTERPOLATION_BEZIER || stop->speed != 0 ||
            first_with_heading(path, group))
            continue;
        const Keyframe *other = arrives ? stop - 1 : stop + 1;
        Vec2 tangent =
            vec2_add_scaled(vec2_scale(leg->direction, leg->length), keyframe_velocity(other),
                            -fabs(stop->time - other->time) / 3);
        if (vec2_dot(tangent, leg->direction) > SAME_POSITION)
            set_headings(path, group, vec2_heading(vec2_scale(tangent, leg->gear)));
    }
}

Keyframe *keyframes_resolve(const Keyframe *keyframes)
{
    KeyframePath path = {.count = (int)arrlen(keyframes)};
    g_assert(path.count > 0);
    for (int i = 0; i < path.count; i++)
        arrput(path.keyframes, keyframes[i]);
    path.legs = g_new0(Leg, (size_t)path.count + 1);
    find_waits(&path);
    measure_legs(&path);
    resolve_headings(&path);
    resolve_speeds(&path);
    align_headings_at_stops(&path);
    g_free(path.legs);
    return path.keyframes;
}
