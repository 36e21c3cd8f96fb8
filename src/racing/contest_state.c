#include "racing/contest_state.h"

const char *race_strength_name(RaceStrength strength)
{
    static const char *const NAMES[] = {
        [STRENGTH_MIXED] = "mixed", [STRENGTH_EASY] = "easy",       [STRENGTH_MEDIUM] = "medium",
        [STRENGTH_HARD] = "hard",   [STRENGTH_MATCHED] = "matched",
    };
    return NAMES[strength];
}

const RaceCar *contest_car_at_position(const Contest *contest, int position)
{
    g_assert(position >= 1 && position <= contest->racers);
    const RaceCar *car = contest->cars;
    while (car->position != position)
        car++;
    return car;
}
