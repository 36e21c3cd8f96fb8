// How many seeds a test of the land generator tries.
#pragma once

#include <glib.h>

// LAND_SEEDS in the environment asks for more.
static inline int sample_size(int usual)
{
    const char *asked = g_getenv("LAND_SEEDS");
    return asked ? MAX(usual, (int)g_ascii_strtoll(asked, NULL, 10)) : usual;
}
