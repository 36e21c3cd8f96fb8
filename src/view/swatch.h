// A few colours that go together.
#pragma once

#include "core/random.h"
#include "draw/colour.h"

#define SWATCH_SIZE 6

typedef uint32_t Swatch[SWATCH_SIZE];

// One of them, a little lighter or darker.
static inline Colour swatch_pick(const Swatch swatch, Random *random)
{
    Colour colour = colour_hex(swatch[random_int(random, 0, SWATCH_SIZE - 1)]);
    return colour_scaled(colour, random_real(random, 0.95, 1.03));
}
