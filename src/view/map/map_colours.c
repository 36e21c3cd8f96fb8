#include "view/map/map_colours.h"

static const uint32_t LOW_ROOF = 0xc49c84, HIGH_ROOF = 0x3c4c78;

static const uint32_t DISTRICTS[] = {
    [DISTRICT_TOWERS] = 0xd0d0dc,   [DISTRICT_SHOPS] = 0xecdcc8, [DISTRICT_HOUSES] = 0xd8e4b8,
    [DISTRICT_WORKS] = 0xd0ccc4,    [DISTRICT_PARK] = 0x94cc84,  [DISTRICT_SQUARE] = 0xf0e4b8,
    [DISTRICT_LANDMARK] = 0xe8ccd8,
};

static const MapDot DOTS[] = {
    [SOLID_BUNNY] = {0xe870a0, 2.5},  [SOLID_ROBOT] = {0x3878d8, 3.5},
    [SOLID_TREE] = {0x58a058, 3},     [SOLID_LAMP] = {0x807860, 0.5},
    [SOLID_SIGNAL] = {0xc04030, 0.6}, [SOLID_FOUNTAIN] = {0x58b0e0, 4},
    [SOLID_BENCH] = {0x906848, 0.7},  [SOLID_CONTAINER] = {0xb07048, 2},
    [SOLID_SIGN] = {0x246858, 2},
};

Colour map_district_colour(District district)
{
    return colour_hex(DISTRICTS[district]);
}

Colour map_roof_colour(double height)
{
    return colour_mix(colour_hex(LOW_ROOF), colour_hex(HIGH_ROOF),
                      clamp(log(height / 6) / 3, 0, 1));
}

MapDot map_dot(SolidKind kind)
{
    return DOTS[kind];
}
