#include "accident/impact/skid.h"

#include <float.h>

static const struct {
    double deceleration; // m/s²: 0.7 g, for locked wheels on a dry road
    double longest;      // seconds, which only a speed of over 200 m/s would pass
} TYRES = {.deceleration = 0.7 * 9.81, .longest = 30};

static const struct {
    double frequency; // radians a second
    double decay;     // of the swing, each second
    double settling;  // seconds after which too little is left to see
} SPRING = {.frequency = 30, .decay = 9, .settling = 1};

// Friction opposes sliding and spinning in proportion, so the two end together.
Skid skid_new(double time, Stance start, double gyration, double coast)
{
    double slip =
        hypot(vec2_length(start.kinematics.velocity), start.kinematics.yaw_rate * gyration);
    return (Skid){time, start, coast, fmin(slip / TYRES.deceleration, TYRES.longest)};
}

static bool rings(const Skid *skid)
{
    return skid->start.stretch != 0 || skid->start.stretch_rate != 0;
}

// A damped oscillator.
static void swing(Stance *stance, const Stance *start, double elapsed)
{
    double cosine = cos(SPRING.frequency * elapsed), sine = sin(SPRING.frequency * elapsed);
    double fade = exp(-SPRING.decay * elapsed);
    double lag = (start->stretch_rate + SPRING.decay * start->stretch) / SPRING.frequency;
    stance->stretch = fade * (start->stretch * cosine + lag * sine);
    stance->stretch_rate = fade * SPRING.frequency * (lag * cosine - start->stretch * sine) -
                           SPRING.decay * stance->stretch;
}

Stance skid_at(const Skid *skid, double time)
{
    double elapsed = time - skid->time;
    double slowed = clamp(elapsed - skid->coast, 0, skid->slowing);
    bool stopped = time >= skid->time + skid->coast + skid->slowing;
    double left = stopped ? 0 : 1 - slowed / fmax(skid->slowing, DBL_MIN); // share of its speed
    double run = fmin(elapsed, skid->coast) + slowed * (1 + left) / 2;     // seconds at full speed

    const Kinematics *start = &skid->start.kinematics;
    Stance stance = {{
        .pose = {vec2_add_scaled(start->pose.position, start->velocity, run),
                 start->pose.heading + start->yaw_rate * run},
        .velocity = vec2_scale(start->velocity, left),
        .yaw_rate = start->yaw_rate * left,
    }};
    if (rings(skid) && time < skid->time + SPRING.settling)
        swing(&stance, &skid->start, elapsed);
    return stance;
}

double skid_end(const Skid *skid)
{
    return fmax(skid->time + skid->coast + skid->slowing,
                skid->time + (rings(skid) ? SPRING.settling : 0));
}
