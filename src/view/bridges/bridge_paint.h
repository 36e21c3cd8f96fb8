// The colours of a world's bridges, which its seed picks.
#pragma once

#include <stdint.h>

#include "world/bridges/spans.h"

#define VIADUCT_STONE 0xcdb490

// Of its girders, and of any towers.
static inline uint32_t bridge_paint(uint64_t seed, BridgeStyle style)
{
    static const uint32_t GIRDERS[] = {0x3c8c88, 0xb8503c, 0x4878b0, 0x508858};
    static const uint32_t ICONS[] = {0xd84828, 0xf2eee4, 0x2c78c8, 0xe8b028,
                                     0x30a088, 0xc82838, 0x9068c0};
    if (bridge_has_cables(style))
        return ICONS[seed % (sizeof ICONS / sizeof *ICONS)];
    return style == BRIDGE_ARCHES ? VIADUCT_STONE
                                  : GIRDERS[seed % (sizeof GIRDERS / sizeof *GIRDERS)];
}
