// Bronze, silver and gold, and what it takes to win each.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

// In files and JSON, and for people. Both are NULL for no medal.
extern const char *const MEDAL_NAMES[MEDAL_COUNT], *const MEDAL_TITLES[MEDAL_COUNT];

// 0xRRGGBB.
extern const uint32_t MEDAL_COLOURS[MEDAL_COUNT];

// Times, or else scores. Gold's being the least tells that they are times.
typedef struct {
    double needs[MEDAL_COUNT]; // nothing is needed for no medal
} MedalTargets;

// From the seconds that the strongest computer driver took.
MedalTargets medal_times(double seconds);

static inline bool medal_targets_are_times(const MedalTargets *targets)
{
    return targets->needs[MEDAL_GOLD] < targets->needs[MEDAL_BRONZE];
}

// A result of 0 is none.
Medal medal_for(const MedalTargets *targets, double result);

// The one to try for next, which after gold is gold still.
static inline Medal medal_after(Medal won)
{
    return won == MEDAL_GOLD ? won : (Medal)(won + 1);
}
