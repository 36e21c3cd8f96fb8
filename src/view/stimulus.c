#include "view/stimulus.h"

#include <glib.h>

#define WAKE_LAG 0.5      // seconds
#define LONGEST_STEP 5.0  // metres in a tick; after more, the car was put there
#define EARSHOT 90.0      // metres
#define RIPPLE_SPEED 40.0 // m/s, far slower than sound so that it can be seen

static const Honk *last_honk(const Stimulus *stimulus)
{
    return stimulus->honk_count > 0 ? &stimulus->honks[(stimulus->honk_count - 1) % MAX_HONKS]
                                    : NULL;
}

void stimulus_step(Stimulus *stimulus, Vec2 position, bool horn, double time)
{
    if (time < stimulus->time)
        stimulus->honk_count = 0;
    if (vec2_distance(position, stimulus->position) > LONGEST_STEP)
        stimulus->position = stimulus->wake = position;
    stimulus->time = time;
    stimulus->position_before = stimulus->position;
    stimulus->wake_before = stimulus->wake;
    stimulus->position = position;
    stimulus->wake = vec2_lerp(stimulus->wake, position, ease(0, 1, WAKE_LAG));

    // A horn that is held keeps them hopping, but each hop lands before the next.
    const Honk *last = last_honk(stimulus);
    if (horn && (!last || time - last->time >= HOP_TIME))
        stimulus->honks[stimulus->honk_count++ % MAX_HONKS] = (Honk){position, time};
}

Stimulus stimulus_lerp(const Stimulus *stimulus, double blend)
{
    Stimulus between = *stimulus;
    between.position = vec2_lerp(stimulus->position_before, stimulus->position, blend);
    between.wake = vec2_lerp(stimulus->wake_before, stimulus->wake, blend);
    return between;
}

double stimulus_hop_progress(const Stimulus *stimulus, Vec2 position, double time)
{
    double furthest = 0; // from a moving car ripples can overlap, and the first has its way
    for (int i = 0; stimulus && i < MIN(stimulus->honk_count, MAX_HONKS); i++) {
        double distance = vec2_distance(stimulus->honks[i].position, position);
        double share = (time - stimulus->honks[i].time - distance / RIPPLE_SPEED) / HOP_TIME;
        if (distance < EARSHOT && share < 1)
            furthest = fmax(furthest, share);
    }
    return furthest;
}
