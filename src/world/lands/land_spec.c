#include "world/lands/land_spec.h"

const LandSpec *land_spec(Land land)
{
    static const LandSpec *const LANDS[LAND_COUNT] = {
        [LAND_COAST] = &COAST_LAND,
        [LAND_RIVER] = &RIVER_LAND,
        [LAND_ALPINE] = &ALPINE_LAND,
        [LAND_DESERT] = &DESERT_LAND,
    };
    return LANDS[land];
}
