#include "view/stimulus.h"

#include <glib.h>

#define LAG_TIME 0.5          // seconds
#define TELEPORT_DISTANCE 5.0 // metres in one tick
#define BUMP_REACH 1.0        // metres from the middle of a bunny
#define HORN_RANGE 90.0       // metres
#define RIPPLE_SPEED 40.0     // m/s, far slower than sound so that it can be seen

static const Honk *last_honk(const Stimulus *stimulus)
{
    return stimulus->honk_count > 0 ? &stimulus->honks[(stimulus->honk_count - 1) % MAX_HONKS]
                                    : NULL;
}

void stimulus_step(Stimulus *stimulus, Vec2 position, bool horn, Impact impact, double time)
{
    if (impact.is_soft && impact.closing_speed > 1)
        stimulus->bump = (Honk){impact.point, time};
    if (vec2_distance(position, stimulus->position) > TELEPORT_DISTANCE)
        stimulus->position = stimulus->lagged = position;
    stimulus->position_before = stimulus->position;
    stimulus->lagged_before = stimulus->lagged;
    stimulus->position = position;
    stimulus->lagged = vec2_lerp(stimulus->lagged, position, ease(0, 1, LAG_TIME));

    // A horn that is held keeps them hopping, but each hop lands before the next.
    const Honk *last = last_honk(stimulus);
    if (horn && (!last || time - last->time >= HOP_TIME))
        stimulus->honks[stimulus->honk_count++ % MAX_HONKS] = (Honk){position, time};
}

Stimulus stimulus_lerp(const Stimulus *stimulus, double blend)
{
    Stimulus blended = *stimulus;
    blended.position = vec2_lerp(stimulus->position_before, stimulus->position, blend);
    blended.lagged = vec2_lerp(stimulus->lagged_before, stimulus->lagged, blend);
    return blended;
}

double stimulus_hop_progress(const Stimulus *stimulus, Vec2 position, double time)
{
    double most = 0; // ripples from a moving car can overlap; the earliest wins
    for (int i = 0; stimulus && i < MIN(stimulus->honk_count, MAX_HONKS); i++) {
        double distance = vec2_distance(stimulus->honks[i].position, position);
        double progress = (time - stimulus->honks[i].time - distance / RIPPLE_SPEED) / HOP_TIME;
        if (distance < HORN_RANGE && progress < 1)
            most = fmax(most, progress);
    }
    return most;
}

double stimulus_since_bump(const Stimulus *stimulus, Vec2 position, double time)
{
    bool bumped = stimulus && stimulus->bump.time > 0 && stimulus->bump.time <= time &&
                  vec2_distance(stimulus->bump.position, position) < BUMP_REACH;
    return bumped ? time - stimulus->bump.time : INFINITY;
}
