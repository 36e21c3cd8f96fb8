#include "accident/motion/keyframes.h"

#include "core/list.h"

#define ONE_SPOT 1e-3 // metres

// Cosines of the angles at which a car that was told no speed changes gear.
#define BEHIND (-0.5)        // between its heading and its way
#define DOUBLES_BACK (-0.85) // between one way and the next, to back up
#define PULLS_AWAY 0.3       // and to go forwards again

// The way from one keyframe to the next.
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
} Journey;

// Keyframes in a row on one spot. Most stays have just one.
typedef struct {
    int first, last;
} Stay;

bool keyframes_wait(const Keyframe *from, const Keyframe *to)
{
    return vec2_distance(from->position, to->position) < ONE_SPOT;
}

Pose keyframe_pose(const Keyframe *keyframe)
{
    return (Pose){keyframe->position, keyframe->heading};
}

Vec2 keyframe_velocity(const Keyframe *keyframe)
{
    return vec2_scale(vec2_from_heading(keyframe->heading), keyframe->speed);
}

bool keyframes_reverse(const Keyframe *from, const Keyframe *to)
{
    if (from->speed + to->speed != 0)
        return from->speed + to->speed < 0;
    Vec2 facing = vec2_add(vec2_from_heading(from->heading), vec2_from_heading(to->heading));
    return vec2_dot(facing, vec2_sub(to->position, from->position)) < 0;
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
        return facing / headings < BEHIND ? -1 : 1;
    double onward = vec2_dot(before->direction, direction);
    return (before->gear < 0 ? onward > PULLS_AWAY : onward < DOUBLES_BACK) ? -1 : 1;
}

static void lay_legs(Journey *journey)
{
    Leg moved = {.gear = 1};
    for (int i = 1; i < journey->count; i++) {
        const Keyframe *ends = &journey->keyframes[i - 1];
        if (keyframes_wait(&ends[0], &ends[1])) {
            if (ends[0].has_heading)
                moved = (Leg){.direction = vec2_from_heading(ends[0].heading), .gear = 1};
            continue;
        }
        Vec2 chord = vec2_sub(ends[1].position, ends[0].position);
        Leg leg = {.length = vec2_length(chord),
                   .direction = vec2_unit(chord),
                   .interpolation = ends[1].interpolation};
        leg.gear = choose_gear(ends, leg.direction, &moved);
        journey->legs[i] = moved = leg;
    }
}

static Stay stay_from(const Journey *journey, int first)
{
    Stay stay = {first, first};
    while (stay.last + 1 < journey->count && journey->legs[stay.last + 1].length == 0)
        stay.last++;
    return stay;
}

// The first with a heading, or NULL.
static const Keyframe *headed(const Journey *journey, Stay stay)
{
    for (int i = stay.first; i <= stay.last; i++)
        if (journey->keyframes[i].has_heading)
            return &journey->keyframes[i];
    return NULL;
}

// A given heading holds until the next one.
static void face(Journey *journey, Stay stay, double heading)
{
    for (int i = stay.first; i <= stay.last; i++) {
        Keyframe *keyframe = &journey->keyframes[i];
        heading = keyframe->heading = keyframe->has_heading ? keyframe->heading : heading;
    }
}

static double leg_heading(const Leg *leg)
{
    return vec2_heading(vec2_scale(leg->direction, leg->gear));
}

// The longer leg has much the greater say, so that a straight stays straight up to a corner.
static double heading_between(const Leg *in, const Leg *out)
{
    if (in->length == 0 && out->length == 0)
        return 0;
    double share = pow(out->length, 2) / (pow(in->length, 2) + pow(out->length, 2));
    bool in_straight = in->interpolation == INTERPOLATION_LINEAR;
    if (in_straight != (out->interpolation == INTERPOLATION_LINEAR))
        share = in_straight ? 0 : 1;
    return leg_heading(in) + angle_between(leg_heading(in), leg_heading(out)) * share;
}

// The heading that makes an arc of a leg, with the heading at its other end.
static double heading_for_arc(const Leg *leg, double other)
{
    double bend =
        leg->interpolation == INTERPOLATION_LINEAR ? 0 : angle_between(other, leg_heading(leg));
    return leg_heading(leg) + clamp(bend, -M_PI_2, M_PI_2);
}

static void fill_headings(Journey *journey)
{
    const Leg *legs = journey->legs;
    for (Stay stay = stay_from(journey, 0); stay.first < journey->count;
         stay = stay_from(journey, stay.last + 1)) {
        const Keyframe *given = headed(journey, stay);
        face(journey, stay,
             given ? given->heading : heading_between(&legs[stay.first], &legs[stay.last + 1]));
    }
    for (Stay stay = stay_from(journey, 0); stay.first < journey->count;
         stay = stay_from(journey, stay.last + 1)) {
        const Leg *in = &legs[stay.first];
        const Leg *out = &legs[stay.last + 1];
        if (headed(journey, stay))
            continue;
        if (in->length == 0 && out->length > 0)
            face(journey, stay, heading_for_arc(out, journey->keyframes[stay.last + 1].heading));
        if (in->length > 0 && out->length == 0)
            face(journey, stay, heading_for_arc(in, journey->keyframes[stay.first - 1].heading));
    }
}

// Along an arc that bends as much as the headings do.
static double mean_speed(const Leg *leg, const Keyframe ends[2])
{
    double bend = fabs(angle_between(ends[0].heading, ends[1].heading)) / 2;
    double stretch = leg->interpolation == INTERPOLATION_LINEAR || bend == 0 ? 1 : bend / sin(bend);
    return leg->length * stretch / (ends[1].time - ends[0].time);
}

static bool is_steady(const Leg *leg)
{
    return leg->interpolation == INTERPOLATION_LINEAR || leg->interpolation == INTERPOLATION_TWIST;
}

// Never over twice the slower leg's, with which a Bézier cannot overshoot.
static double speed_between(const Leg *in, const Leg *out)
{
    if (in->length == 0 || out->length == 0 || in->gear != out->gear)
        return 0;
    double speed = 2 * in->speed * out->speed / (in->speed + out->speed);
    if (is_steady(in) != is_steady(out))
        speed = is_steady(in) ? in->speed : out->speed;
    return in->gear * fmin(speed, 2 * fmin(in->speed, out->speed));
}

// At an end of the path: for an even acceleration to or from the speed at the leg's other end.
static double end_speed(const Leg *leg, double other)
{
    return leg->gear * (is_steady(leg) ? leg->speed : fmax(2 * leg->speed - fabs(other), 0));
}

static void fill_speeds(Journey *journey)
{
    Keyframe *keyframes = journey->keyframes;
    Leg *legs = journey->legs;
    int last = journey->count - 1;
    for (int i = 1; i <= last; i++)
        legs[i].speed = mean_speed(&legs[i], &keyframes[i - 1]);
    for (int i = 0; i <= last; i++)
        if (!keyframes[i].has_speed)
            keyframes[i].speed = speed_between(&legs[i], &legs[i + 1]);
    if (last == 0)
        return;

    bool told_nothing = last == 1 && !keyframes[1].has_speed;
    if (!keyframes[0].has_speed)
        keyframes[0].speed = end_speed(&legs[1], told_nothing ? legs[1].speed : keyframes[1].speed);
    if (!keyframes[last].has_speed)
        keyframes[last].speed = end_speed(&legs[last], keyframes[last - 1].speed);
}

// Where a car stands a Bézier has no handle, and so points at its other one.
static void face_along_at_stops(Journey *journey)
{
    for (Stay stay = stay_from(journey, 0); stay.first < journey->count;
         stay = stay_from(journey, stay.last + 1)) {
        bool arrives = stay.first > 0;
        const Leg *leg = &journey->legs[arrives ? stay.first : stay.last + 1];
        const Keyframe *stop = &journey->keyframes[arrives ? stay.first : stay.last];
        if (leg->length == 0 || leg->interpolation != INTERPOLATION_BEZIER || stop->speed != 0 ||
            headed(journey, stay))
            continue;
        const Keyframe *other = arrives ? stop - 1 : stop + 1;
        Vec2 way = vec2_add_scaled(vec2_scale(leg->direction, leg->length),
                                   keyframe_velocity(other), -fabs(stop->time - other->time) / 3);
        if (vec2_dot(way, leg->direction) > ONE_SPOT)
            face(journey, stay, vec2_heading(vec2_scale(way, leg->gear)));
    }
}

Keyframe *keyframes_filled(const Keyframe *keyframes)
{
    Journey journey = {.count = (int)arrlen(keyframes)};
    g_assert(journey.count > 0);
    for (int i = 0; i < journey.count; i++)
        arrput(journey.keyframes, keyframes[i]);
    journey.legs = g_new0(Leg, (size_t)journey.count + 1);
    lay_legs(&journey);
    fill_headings(&journey);
    fill_speeds(&journey);
    face_along_at_stops(&journey);
    g_free(journey.legs);
    return journey.keyframes;
}
