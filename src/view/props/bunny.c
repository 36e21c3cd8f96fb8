#include "view/props/bunny.h"

#define HOP_HEIGHT 0.95 // metres
#define CROUCH 0.14     // the fraction of a hop spent on the ground, at each end
#define WOBBLE_TIME 1.8 // seconds
#define MAX_WIND 30.0   // m/s, which lays the ears as far back as they go

// Metres at which each model gives way to the next.
static const double MODEL_RANGES[] = {15, 42, 125};

static const vec3s EAR_ROOT = {{0.12F, 1.147F, -0.28F}};

// A recurring movement, in seconds. The periods have no common factor, so the mix rarely repeats.
typedef struct {
    double period, length;
} Twitch;

static const Twitch EAR_FLICKS[] = {{.period = 3.7, .length = 0.45},
                                    {.period = 5.3, .length = 0.45}};
static const Twitch SNIFF = {.period = 6.1, .length = 1.1};

// Swells from 0 to 1 and back, once in each period.
static double twitch_strength(Twitch twitch, double time)
{
    double progress = fmod(fabs(time), twitch.period) / twitch.length;
    return progress < 1 ? sin(M_PI * progress) : 0;
}

Posture posture_idle(double time)
{
    double sniff = twitch_strength(SNIFF, time);
    Posture posture = {.stretch = 0.012 * sin(2.4 * time) + 0.04 * sniff,
                       .pitch = sniff * (0.05 + 0.018 * sin(34 * time))};
    for (int i = 0; i < 2; i++)
        posture.ears[i] = 0.05 * sin(1.3 * time + i) +
                          twitch_strength(EAR_FLICKS[i], time) * (0.35 + 0.25 * sin(30 * time));
    return posture;
}

Posture posture_hopping(Posture posture, double progress)
{
    double flight = (progress - CROUCH) / (1 - 2 * CROUCH);
    if (flight <= 0 || flight >= 1) {
        posture.stretch -= 0.2 * sin(M_PI * fmin(progress, 1 - progress) / CROUCH);
        return posture;
    }
    posture.lift += HOP_HEIGHT * 4 * flight * (1 - flight);
    posture.stretch += 0.14 * sin(M_PI * flight);
    posture.pitch += 0.2 * sin(TAU * flight);
    for (int i = 0; i < 2; i++)
        posture.ears[i] += 0.6 * sin(TAU * flight);
    return posture;
}

Posture posture_wobbling(Posture posture, double age)
{
    if (age > WOBBLE_TIME)
        return posture;
    double strength = pow(1 - age / WOBBLE_TIME, 2);
    posture.stretch -= 0.35 * strength * sin(21 * age);
    posture.pitch += 0.3 * strength * sin(13 * age);
    posture.roll += 0.4 * strength * sin(16 * age);
    for (int i = 0; i < 2; i++)
        posture.ears[i] += 1.1 * strength * sin(17 * age + i);
    return posture;
}

Posture posture_in_wind(Posture posture, double wind, double time)
{
    double force = clamp(wind / MAX_WIND, 0, 1);
    for (int i = 0; i < 2; i++)
        posture.ears[i] +=
            force * (0.75 + 0.16 * sin(23 * time + 2 * i) + 0.08 * sin(37 * time - i));
    posture.stretch -= 0.08 * force;
    return posture;
}

mat4s bunny_placement(mat4s rest, Posture posture)
{
    double height = 1 + posture.stretch, girth = 1 / sqrt(height);
    mat4s body = glms_rotate_x(glms_translate_y(rest, (float)posture.lift), (float)posture.pitch);
    return glms_scale(glms_rotate_z(body, (float)posture.roll), v3(girth, height, girth));
}

ModelPart bunny_model(double distance)
{
    ModelPart model = PART_BUNNY;
    while (model < PART_BUNNY_SPECK && distance > MODEL_RANGES[model - PART_BUNNY])
        model++;
    return model;
}

void bunny_draw(const DrawContext *context, mat4s rest, Paint paint, Posture posture,
                ModelPart model)
{
    mat4s body = bunny_placement(rest, posture);
    draw_model(context, model, body, paint);
    for (int i = 0; i < 2 && model < PART_BUNNY_FAR; i++) {
        mat4s root = glms_translate(body, v3(i ? EAR_ROOT.x : -EAR_ROOT.x, EAR_ROOT.y, EAR_ROOT.z));
        draw_model(context, PART_BUNNY_LEFT_EAR + i, glms_rotate_x(root, (float)posture.ears[i]),
                   paint);
    }
}
