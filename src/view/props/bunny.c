#include "view/props/bunny.h"

#define HOP_HEIGHT 0.95 // metres
#define CROUCH 0.14     // the share of a hop spent on the ground, at each end
#define GALE 30.0       // m/s, which lays the ears as far back as they go

static const vec3s EAR_ROOT = {{0.12F, 1.147F, -0.28F}};

// Seconds. The periods share no factor, so the pattern is long in coming round.
typedef struct {
    double period, length;
} Tic;

static const Tic EAR_FLICKS[] = {{3.7, 0.45}, {5.3, 0.45}};
static const Tic SNIFF = {6.1, 1.1};

// Swells from 0 to 1 and back, once in each period.
static double tic_strength(Tic tic, double time)
{
    double share = fmod(fabs(time), tic.period) / tic.length;
    return share < 1 ? sin(M_PI * share) : 0;
}

Posture posture_idle(double time)
{
    double sniff = tic_strength(SNIFF, time);
    Posture posture = {.stretch = 0.012 * sin(2.4 * time) + 0.04 * sniff,
                       .pitch = sniff * (0.05 + 0.018 * sin(34 * time))};
    for (int i = 0; i < 2; i++)
        posture.ears[i] = 0.05 * sin(1.3 * time + i) +
                          tic_strength(EAR_FLICKS[i], time) * (0.35 + 0.25 * sin(30 * time));
    return posture;
}

Posture posture_hopping(Posture posture, double share)
{
    double flight = (share - CROUCH) / (1 - 2 * CROUCH);
    if (flight <= 0 || flight >= 1) {
        posture.stretch -= 0.2 * sin(M_PI * fmin(share, 1 - share) / CROUCH);
        return posture;
    }
    posture.lift += HOP_HEIGHT * 4 * flight * (1 - flight);
    posture.stretch += 0.14 * sin(M_PI * flight);
    posture.pitch += 0.2 * sin(TAU * flight);
    for (int i = 0; i < 2; i++)
        posture.ears[i] += 0.6 * sin(TAU * flight);
    return posture;
}

Posture posture_in_wind(Posture posture, double wind, double time)
{
    double force = clamp(wind / GALE, 0, 1);
    for (int i = 0; i < 2; i++)
        posture.ears[i] +=
            force * (0.75 + 0.16 * sin(23 * time + 2 * i) + 0.08 * sin(37 * time - i));
    posture.stretch -= 0.08 * force;
    return posture;
}

mat4s bunny_placement(mat4s seat, Posture posture)
{
    double height = 1 + posture.stretch, girth = 1 / sqrt(height);
    mat4s body = glms_rotate_x(glms_translate_y(seat, (float)posture.lift), (float)posture.pitch);
    return glms_scale(body, v3(girth, height, girth));
}

void bunny_draw(const DrawContext *context, mat4s seat, Paint paint, Posture posture, bool far)
{
    mat4s body = bunny_placement(seat, posture);
    draw_model(context, PART_BUNNY + far, body, paint);
    for (int i = 0; i < 2 && !far; i++) {
        mat4s root = glms_translate(body, v3(i ? EAR_ROOT.x : -EAR_ROOT.x, EAR_ROOT.y, EAR_ROOT.z));
        draw_model(context, PART_BUNNY_LEFT_EAR + i, glms_rotate_x(root, (float)posture.ears[i]),
                   paint);
    }
}
