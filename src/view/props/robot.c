#include "view/props/robot.h"

#include <glib.h>

#define WAVE_RATE 4.6 // radians of phase a second
#define NOD 0.28      // radians that it looks down at a car
#define ROOT (-1)

// Metres from a car over which each reaction grows from nothing to full.
static const struct {
    double from, to;
} HEAD_TURNS = {95, 65}, BODY_TURNS = {65, 38}, GREETS = {55, 32};

// An angle of `rest + amplitude * sin(rate * phase - lag)` degrees.
typedef struct {
    double rest, amplitude, rate, lag;
} Oscillation;

typedef struct {
    ModelPart part;
    int parent;   // always an earlier joint
    vec3s offset; // metres from the parent
    vec3s axis;   // of any length
    Oscillation idle, greeting;
    Oscillation resting, angry; // of a walker
    double swing, seated;       // degrees forward: at the end of a stride, and when it sits
} Joint;

enum {
    HIPS,
    RIGHT_LEG,
    LEFT_LEG,
    TORSO,
    HEAD,
    WAVING_SHOULDER,
    WAVING_ELBOW,
    WAVING_WRIST,
    SHOULDER,
    ELBOW,
    WRIST
};

// Each joint of the waving arm lags the one before, so that the wave runs out to the fingers. In a
// greeting, the other arm goes up as well and the head faces the car.
// clang-format off
static const Joint JOINTS[] = {
    [HIPS] = {
        .part = PART_ROBOT_HIPS, .parent = ROOT, .axis.y = 1,
    },
    [RIGHT_LEG] = {
        .part = PART_ROBOT_LEG, .parent = HIPS, .offset = {{0.81F, 2.9F, 0.15F}}, .axis.y = 1,
        .swing = 28, .seated = 80,
    },
    [LEFT_LEG] = {
        .part = PART_ROBOT_LEG, .parent = HIPS, .offset = {{-0.81F, 2.9F, 0.15F}}, .axis.y = 1,
        .swing = -28, .seated = 80,
    },
    [TORSO] = {
        .part = PART_ROBOT_TORSO, .parent = HIPS, .offset = {{0, 3.5F, 0}}, .axis.z = 1,
        .idle = {.rest = 2, .amplitude = 2.5, .rate = 0.5},
        .greeting = {.amplitude = 5, .rate = 1},
        .angry = {.rest = 5, .amplitude = 2, .rate = 3.6},
    },
    [HEAD] = {
        .part = PART_ROBOT_HEAD, .parent = TORSO, .offset = {{0, 2.65F, 0}}, .axis.y = 1,
        .idle = {.amplitude = 16, .rate = 0.21},
        .resting = {.amplitude = 22, .rate = 0.13},
    },
    [WAVING_SHOULDER] = {
        .part = PART_ROBOT_UPPER_ARM, .parent = TORSO, .offset = {{1.78F, 2, 0}}, .axis.z = 1,
        .idle = {.rest = 104, .amplitude = 9, .rate = 1},
        .greeting = {.rest = 126, .amplitude = 16, .rate = 2},
        .resting.rest = 10, .angry = {.rest = 135, .amplitude = 8, .rate = 3.6},
        .swing = -30, .seated = 25,
    },
    [WAVING_ELBOW] = {
        .part = PART_ROBOT_FOREARM, .parent = WAVING_SHOULDER, .offset = {{0, -1.3F, 0}},
        .axis.z = 1,
        .idle = {.rest = 48, .amplitude = 24, .rate = 1, .lag = 0.6},
        .greeting = {.rest = 30, .amplitude = 30, .rate = 2, .lag = 0.6},
        .resting.rest = -8, .angry = {.rest = 50, .amplitude = 24, .rate = 3.6, .lag = 0.4},
    },
    [WAVING_WRIST] = {
        .part = PART_ROBOT_HAND, .parent = WAVING_ELBOW, .offset = {{0, -1.3F, 0}}, .axis.z = 1,
        .idle = {.rest = 6, .amplitude = 24, .rate = 1, .lag = 1.3},
        .greeting = {.rest = 6, .amplitude = 28, .rate = 2, .lag = 1.3},
    },
    [SHOULDER] = {
        .part = PART_ROBOT_UPPER_ARM, .parent = TORSO, .offset = {{-1.78F, 2, 0}}, .axis.z = 1,
        .idle = {.rest = -12, .amplitude = 3, .rate = 0.5, .lag = 1},
        .greeting = {.rest = -132, .amplitude = 18, .rate = 2},
        .resting.rest = -10, .angry.rest = -28, .swing = 30, .seated = 25,
    },
    [ELBOW] = {
        .part = PART_ROBOT_FOREARM, .parent = SHOULDER, .offset = {{0, -1.3F, 0}}, .axis.x = 1,
        .idle = {.rest = 38, .amplitude = 6, .rate = 0.5, .lag = 2},
        .greeting = {.rest = 10, .amplitude = 6, .rate = 2, .lag = 0.6},
        .resting.rest = 14, .angry.rest = 60,
    },
    [WRIST] = {
        .part = PART_ROBOT_HAND, .parent = ELBOW, .offset = {{0, -1.3F, 0}}, .axis.y = 1,
        .idle = {.rest = -70, .amplitude = 8, .rate = 0.5, .lag = 3},
        .greeting = {.amplitude = 24, .rate = 2, .lag = 1.3},
    },
};
// clang-format on

// Blends directions, not angles, so that the robot does not snap round when a car crosses behind
// it.
static double turn_towards(Pose pose, Vec2 target, double weight)
{
    Vec2 look = vec2_lerp(vec2_from_heading(pose.heading),
                          vec2_unit(vec2_sub(target, pose.position)), weight);
    return angle_between(pose.heading, vec2_heading(look));
}

RobotAttention robot_attention(const Stimulus *stimulus, Pose pose)
{
    if (!stimulus)
        return (RobotAttention){0};
    double distance = vec2_distance(stimulus->position, pose.position);
    double lagged_distance = vec2_distance(stimulus->lagged, pose.position);
    return (RobotAttention){
        .body = turn_towards(pose, stimulus->lagged,
                             smoothstep(BODY_TURNS.from, BODY_TURNS.to, lagged_distance)),
        .head = turn_towards(pose, stimulus->position,
                             smoothstep(HEAD_TURNS.from, HEAD_TURNS.to, distance)),
        .greeting = smoothstep(GREETS.from, GREETS.to, fmin(distance, lagged_distance)),
    };
}

static double oscillate(Oscillation wave, double phase)
{
    return wave.rest + wave.amplitude * sin(wave.rate * phase - wave.lag);
}

static double joint_angle(const Joint *joint, double phase, double greeting, RobotAction action)
{
    double angle = lerp(oscillate(joint->idle, phase), oscillate(joint->greeting, phase), greeting);
    angle = lerp(angle, oscillate(joint->resting, phase), action.rest);
    return radians(lerp(angle, oscillate(joint->angry, phase), action.anger));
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

mat4s robot_draw(const DrawContext *context, mat4s placement, Paint paint, double time,
                 RobotAttention attention, RobotAction action, bool far)
{
    mat4s placed[G_N_ELEMENTS(JOINTS)];
    for (size_t i = 0; i < G_N_ELEMENTS(JOINTS); i++) {
        const Joint *joint = &JOINTS[i];
        mat4s parent = joint->parent == ROOT ? placement : placed[joint->parent];
        mat4s pivot = swivelled(glms_translate(parent, joint->offset), i, attention);
        double forward = action.is_seated ? joint->seated : joint->swing * action.swing;
        placed[i] = glms_rotate(
            glms_rotate_x(pivot, (float)radians(forward)),
            (float)joint_angle(joint, WAVE_RATE * time, attention.greeting, action), joint->axis);
        draw_model(context, joint->part + far, placed[i], paint);
    }
    return placed[HEAD];
}
