// The colours of a world's bridges, which its seed picks.
#pragma once

#include <stdint.h>

#include "world/bridges/spans.h"

#define VIADUCT_STONE 0xcdb490

// Of its girders, and of any towers.
static inline uint32_t bridge_paint(uint64_t seed, BridgeStyle style)
{
    static const uint32_t GIRDERS[] = {0x3c8c88, 0xb8503c, 0x4878b0, 0x508858};
    // None is blue, which would be lost against the sea and the sky.
    static const uint32_t ICONS[] = {0xe04c24, 0xfaf6ec, 0xf0b420, 0x28b088,
                                     0xd02434, 0xe870a0, 0xf08828};
    if (bridge_has_cables(style))
        return ICONS[seed % (sizeof ICONS / sizeof *ICONS)];
    return style == BRIDGE_ARCHES ? VIADUCT_STONE
                                  : GIRDERS[seed % (sizeof GIRDERS / sizeof *GIRDERS)];
}
