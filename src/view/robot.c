#include "view/robot.h"

#include <glib.h>

#define WAVE_RATE 4.6 // radians of phase a second
#define ROOT (-1)

// A joint turns about one axis by `rest + swing * sin(pace * phase - lag)`, in degrees.
typedef struct {
    Part part;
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

void robot_draw(const Stage *stage, mat4s placement, Paint paint, double time, bool far)
{
    mat4s placed[G_N_ELEMENTS(JOINTS)];
    for (size_t i = 0; i < G_N_ELEMENTS(JOINTS); i++) {
        const Joint *joint = &JOINTS[i];
        double angle =
            joint->rest + joint->swing * sin(joint->pace * WAVE_RATE * time - joint->lag);
        mat4s parent = joint->parent == ROOT ? placement : placed[joint->parent];
        placed[i] =
            glms_rotate(glms_translate(parent, joint->offset), (float)radians(angle), joint->axis);
        stage_put(stage, joint->part + far, placed[i], paint);
    }
}
