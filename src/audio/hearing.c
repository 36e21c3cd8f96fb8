#include "audio/hearing.h"

#include "audio/step.h"

// Gentler than nature, so that a car is still heard from a distant camera.
static const struct {
    double full;         // metres within which nothing is lost
    double power;        // of the distance, by which the gain falls
    double highest;      // metres of the listener's height that count
    double fading, gone; // metres over the ground
} DISTANCE = {.full = 8, .power = 0.75, .highest = 25, .fading = 140, .gone = 240};

static const struct {
    double speed; // m/s of closing speed that would raise a sound an octave: twice nature's
    double most;  // octaves, so that a camera's leap does not wail
} DOPPLER = {.speed = 480, .most = 0.15};

static const double LAG = 0.07; // seconds

Hearing hear(const Soundscape *soundscape, Vec2 position, Vec2 velocity)
{
    Vec2 offset = vec2_sub(position, soundscape->listener.position);
    Vec2 forward = vec2_from_heading(soundscape->listener.heading);
    double height = soundscape->listener_height, across = vec2_length(offset);
    double distance = fmax(hypot(across, fmin(height, DISTANCE.highest)), DISTANCE.full);
    double closing = vec2_dot(vec2_sub(soundscape->listener_velocity, velocity), offset) /
                     fmax(hypot(across, height), DISTANCE.full);
    return (Hearing){
        .right = vec2_cross(forward, offset),
        .up = -height,
        .ahead = vec2_dot(forward, offset),
        .gain = pow(DISTANCE.full / distance, DISTANCE.power) *
                smoothstep(DISTANCE.gone, DISTANCE.fading, across),
        .pitch = exp2(clamp(closing / DOPPLER.speed, -DOPPLER.most, DOPPLER.most)),
    };
}

Hearing hearing_glide(Hearing hearing, Hearing target)
{
    return (Hearing){glide(hearing.right, target.right, LAG), glide(hearing.up, target.up, LAG),
                     glide(hearing.ahead, target.ahead, LAG), glide(hearing.gain, target.gain, LAG),
                     glide(hearing.pitch, target.pitch, LAG)};
}
