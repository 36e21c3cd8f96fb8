#include "view/props/robot.h"

#include <glib.h>

#define WAVE_RATE 4.6 // radians of phase a second
#define NOD 0.28      // radians that it looks down at a car
#define ROOT (-1)

// Metres from a car over which each answer grows from nothing to all.
static const struct {
    double from, to;
} HEAD_TURNS = {95, 65}, BODY_TURNS = {65, 38}, GREETS = {55, 32};

// A joint turns about one axis by `rest + swing * sin(pace * phase - lag)`, in degrees.
typedef struct {
    ModelPart part;
    int parent; // always an earlier joint
    vec3s offset;
    vec3s axis;
    double rest, swing, pace, lag;
} Joint;

enum { LEGS, TORSO, HEAD, WAVING_SHOULDER, WAVING_ELBOW, WAVING_WRIST, SHOULDER, ELBOW, WRIST };

// Each joint of the waving arm lags the one before, so that the wave runs out to the fingers.
static const Joint JOINTS[] = {
    [LEGS] = {PART_ROBOT_LEGS, ROOT, .axis.y = 1},
    [TORSO] = {PART_ROBOT_TORSO, LEGS, {{0, 3.5F, 0}}, .axis.z = 1, 2, 2.5, 0.5, 0},
    [HEAD] = {PART_ROBOT_HEAD, TORSO, {{0, 2.65F, 0}}, .axis.y = 1, 0, 16, 0.21, 0},
    [WAVING_SHOULDER] = {PART_ROBOT_UPPER_ARM, TORSO, {{1.78F, 2, 0}}, .axis.z = 1, 104, 9, 1, 0},
    [WAVING_ELBOW] =
        {PART_ROBOT_FOREARM, WAVING_SHOULDER, {{0, -1.3F, 0}}, .axis.z = 1, 48, 24, 1, 0.6},
    [WAVING_WRIST] = {PART_ROBOT_HAND, WAVING_ELBOW, {{0, -1.3F, 0}}, .axis.z = 1, 6, 24, 1, 1.3},
    [SHOULDER] = {PART_ROBOT_UPPER_ARM, TORSO, {{-1.78F, 2, 0}}, .axis.z = 1, -12, 3, 0.5, 1},
    [ELBOW] = {PART_ROBOT_FOREARM, SHOULDER, {{0, -1.3F, 0}}, .axis.x = 1, 38, 6, 0.5, 2},
    [WRIST] = {PART_ROBOT_HAND, ELBOW, {{0, -1.3F, 0}}, .axis.y = 1, -70, 8, 0.5, 3},
};

// In a greeting, the other arm goes up as well and the head keeps still.
static const struct {
    double rest, swing, pace, lag;
} GREETING[] = {
    [LEGS] = {0},
    [TORSO] = {0, 5, 1, 0},
    [HEAD] = {0},
    [WAVING_SHOULDER] = {126, 16, 2, 0},
    [WAVING_ELBOW] = {30, 30, 2, 0.6},
    [WAVING_WRIST] = {6, 28, 2, 1.3},
    [SHOULDER] = {-132, 18, 2, 0},
    [ELBOW] = {10, 6, 2, 0.6},
    [WRIST] = {0, 24, 2, 1.3},
};

// Blending directions and not angles, it does not snap round when a car crosses behind it.
static double turn_towards(Pose pose, Vec2 target, double share)
{
    Vec2 look = vec2_lerp(vec2_from_heading(pose.heading),
                          vec2_unit(vec2_sub(target, pose.position)), share);
    return angle_between(pose.heading, vec2_heading(look));
}

RobotAttention robot_attention(const Stimulus *stimulus, Pose pose)
{
    if (!stimulus)
        return (RobotAttention){0};
    double now = vec2_distance(stimulus->position, pose.position);
    double lately = vec2_distance(stimulus->wake, pose.position);
    return (RobotAttention){
        turn_towards(pose, stimulus->wake, smoothstep(BODY_TURNS.from, BODY_TURNS.to, lately)),
        turn_towards(pose, stimulus->position, smoothstep(HEAD_TURNS.from, HEAD_TURNS.to, now)),
        smoothstep(GREETS.from, GREETS.to, fmin(now, lately)),
    };
}

static double joint_angle(size_t i, double phase, double greeting)
{
    double idle = JOINTS[i].rest + JOINTS[i].swing * sin(JOINTS[i].pace * phase - JOINTS[i].lag);
    double glad =
        GREETING[i].rest + GREETING[i].swing * sin(GREETING[i].pace * phase - GREETING[i].lag);
    return radians(lerp(idle, glad, greeting));
}

// Its feet stay where they are: it swivels at the waist and the neck.
static mat4s swivelled(mat4s pivot, size_t joint, RobotAttention attention)
{
    if (joint == TORSO)
        return glms_rotate_y(pivot, (float)-attention.body);
    if (joint == HEAD)
        return glms_rotate_x(glms_rotate_y(pivot, (float)(attention.body - attention.head)),
                             (float)(-NOD * attention.greeting));
    return pivot;
}

void robot_draw(const DrawContext *context, mat4s placement, Paint paint, double time,
                RobotAttention attention, bool far)
{
    mat4s placed[G_N_ELEMENTS(JOINTS)];
    for (size_t i = 0; i < G_N_ELEMENTS(JOINTS); i++) {
        const Joint *joint = &JOINTS[i];
        mat4s parent = joint->parent == ROOT ? placement : placed[joint->parent];
        placed[i] =
            glms_rotate(swivelled(glms_translate(parent, joint->offset), i, attention),
                        (float)joint_angle(i, WAVE_RATE * time, attention.greeting), joint->axis);
        draw_model(context, joint->part + far, placed[i], paint);
    }
}
