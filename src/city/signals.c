#include "city/signals.h"

// Seconds of each axis's turn.
#define GREEN 10.0
#define YELLOW 3.0
#define ALL_RED 2.0
#define TURN (GREEN + YELLOW + ALL_RED)

Light signal_light(Axis axis, double time)
{
    double phase = fmod(time + (axis == AXIS_X ? TURN : 2 * TURN), 2 * TURN);
    return phase < GREEN ? LIGHT_GREEN : phase < GREEN + YELLOW ? LIGHT_YELLOW : LIGHT_RED;
}
