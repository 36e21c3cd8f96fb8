#include "camera/shake.h"

static const struct {
    double angle;      // radians at high speed, at the distance below
    double half_speed; // m/s at which it has half of that
    double distance;   // metres
    double growth;     // the angle grows as the distance to this power
    double lag;        // seconds to fade in and out at a verge
} RUMBLE = {.angle = 0.014, .half_speed = 12, .distance = 7.5, .growth = 0.25, .lag = 0.1};

static const struct {
    double angle;           // radians, at its hardest
    double gentle, hardest; // m/s of closing speed
    double duration;        // seconds, at its hardest
    double landing;         // share of a landing's speed that counts
} KICK = {.angle = 0.04, .gentle = 1.5, .hardest = 20, .duration = 0.45, .landing = 0.8};

// Hertz. Unrelated, so the pattern does not repeat, and slow enough to show at 30 frames a second.
static const double SIDEWAYS[] = {4.3, 9.7}, UPWARDS[] = {7.1, 11.9};
static const double SIDEWAYS_SHARE = 0.5;

// From -1 to 1.
static double wave(const double hertz[2], double time)
{
    return (2 * sin(TAU * hertz[0] * time) + sin(TAU * hertz[1] * time)) / 3;
}

void shake_step(Shake *shake, const Car *car, Impact impact)
{
    double hit = fmax(impact.closing_speed, KICK.landing * car->landing);
    double kick = (hit - KICK.gentle) / (KICK.hardest - KICK.gentle);
    shake->time += TICK;
    shake->roughness = ease(shake->roughness, car->off_road && !car->airborne, RUMBLE.lag);
    shake->kick = fmax(shake->kick - TICK / KICK.duration, clamp(kick, 0, 1));
}

ShakeOffset shake_offset(const Shake *shake, const Car *car, double distance)
{
    double speed = vec2_length(car->velocity);
    double rumble = RUMBLE.angle * shake->roughness * speed / (speed + RUMBLE.half_speed) *
                    pow(distance / RUMBLE.distance, RUMBLE.growth);
    double angle = rumble + KICK.angle * shake->kick;
    return (ShakeOffset){.right = angle * SIDEWAYS_SHARE * wave(SIDEWAYS, shake->time),
                         .up = angle * wave(UPWARDS, shake->time)};
}
