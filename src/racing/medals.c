#include "racing/medals.h"

#include <stddef.h>

const char *const MEDAL_NAMES[MEDAL_COUNT] = {NULL, "bronze", "silver", "gold"};
const char *const MEDAL_TITLES[MEDAL_COUNT] = {NULL, "Bronze", "Silver", "Gold"};
const uint32_t MEDAL_COLOURS[MEDAL_COUNT] = {0x6d747d, 0xd08850, 0xcdd6e4, 0xffc83c};

MedalTargets medal_times(double seconds)
{
    return (MedalTargets){{[MEDAL_BRONZE] = 1.5 * seconds,
                           [MEDAL_SILVER] = 1.2 * seconds,
                           [MEDAL_GOLD] = 1.05 * seconds}};
}

Medal medal_for(const MedalTargets *targets, double result)
{
    bool are_times = medal_targets_are_times(targets);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE && result > 0; medal--)
        if (are_times ? result <= targets->needs[medal] : result >= targets->needs[medal])
            return medal;
    return MEDAL_NONE;
}
