#include "audio/spatial.h"

#include "audio/step.h"

// Attenuation is gentler than in reality, so that a car is still heard from a distant camera.
static const struct {
    double full;         // metres within which nothing is lost
    double power;        // gain falls as distance to this power
    double highest;      // metres of height between the two that count
    double fading, gone; // metres over the ground
} DISTANCE = {.full = 8, .power = 0.75, .highest = 25, .fading = 140, .gone = 240};

static const struct {
    double speed; // m/s of closing speed that would raise a sound an octave: twice the real figure
    double max;   // octaves, so that a jump of the camera causes no wail
} DOPPLER = {.speed = 480, .max = 0.15};

static const double LAG = 0.07; // seconds

Spatial spatialise(const Soundscape *soundscape, Vec2 position, double height, Vec2 velocity)
{
    Vec2 offset = vec2_sub(position, soundscape->listener.position);
    Vec2 forward = vec2_from_heading(soundscape->listener.heading);
    double up = height - soundscape->listener_height, across = vec2_length(offset);
    double distance = fmax(hypot(across, fmin(fabs(up), DISTANCE.highest)), DISTANCE.full);
    double closing = vec2_dot(vec2_sub(soundscape->listener_velocity, velocity), offset) /
                     fmax(hypot(across, up), DISTANCE.full);
    return (Spatial){
        .right = vec2_cross(forward, offset),
        .up = up,
        .ahead = vec2_dot(forward, offset),
        .gain = pow(DISTANCE.full / distance, DISTANCE.power) *
                smoothstep(DISTANCE.gone, DISTANCE.fading, across),
        .pitch = exp2(clamp(closing / DOPPLER.speed, -DOPPLER.max, DOPPLER.max)),
    };
}

Spatial spatial_smooth(Spatial spatial, Spatial target)
{
    return (Spatial){
        .right = smooth_towards(spatial.right, target.right, LAG),
        .up = smooth_towards(spatial.up, target.up, LAG),
        .ahead = smooth_towards(spatial.ahead, target.ahead, LAG),
        .gain = smooth_towards(spatial.gain, target.gain, LAG),
        .pitch = smooth_towards(spatial.pitch, target.pitch, LAG),
    };
}
