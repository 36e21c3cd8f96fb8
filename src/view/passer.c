#include "view/passer.h"

#include <glib.h>

#define WAKE_LAG 0.5      // seconds
#define LONGEST_STEP 5.0  // metres in a tick; after more, the car was put there
#define EARSHOT 90.0      // metres
#define RIPPLE_SPEED 40.0 // m/s, far slower than sound so that it can be seen

static const Hoot *last_hoot(const Passer *passer)
{
    return passer->hoots_made > 0 ? &passer->hoots[(passer->hoots_made - 1) % PASSER_HOOTS] : NULL;
}

void passer_step(Passer *passer, Vec2 position, bool horn, double time)
{
    if (time < passer->time)
        passer->hoots_made = 0;
    if (vec2_distance(position, passer->position) > LONGEST_STEP)
        passer->position = passer->wake = position;
    passer->time = time;
    passer->position_before = passer->position;
    passer->wake_before = passer->wake;
    passer->position = position;
    passer->wake = vec2_lerp(passer->wake, position, ease(0, 1, WAKE_LAG));

    // A horn that is held keeps them hopping, but each hop lands before the next.
    const Hoot *last = last_hoot(passer);
    if (horn && (!last || time - last->time >= STARTLE_TIME))
        passer->hoots[passer->hoots_made++ % PASSER_HOOTS] = (Hoot){position, time};
}

Passer passer_between(const Passer *passer, double blend)
{
    Passer between = *passer;
    between.position = vec2_lerp(passer->position_before, passer->position, blend);
    between.wake = vec2_lerp(passer->wake_before, passer->wake, blend);
    return between;
}

double passer_startle(const Passer *passer, Vec2 position, double time)
{
    double furthest = 0; // from a moving car ripples can overlap, and the first has its way
    for (int i = 0; passer && i < MIN(passer->hoots_made, PASSER_HOOTS); i++) {
        double distance = vec2_distance(passer->hoots[i].position, position);
        double share = (time - passer->hoots[i].time - distance / RIPPLE_SPEED) / STARTLE_TIME;
        if (distance < EARSHOT && share < 1)
            furthest = fmax(furthest, share);
    }
    return furthest;
}
